"""pygame's rects and masks give pygame's own answers, and the example game plays."""

import itertools
import random
import re
import subprocess
import sys

import pygame
import pytest

import hitspark as hs
from support import ROOT

OFFSETS = list(itertools.product(range(-7, 8), repeat=2))


def speckled(seed, size):
    draw, mask = random.Random(seed), pygame.Mask(size)
    for pixel in itertools.product(*map(range, size)):
        mask.set_at(pixel, draw.random() < 0.3)
    return mask


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (-3, -2)])
def test_rects_collide_as_in_pygame(size):
    first = pygame.Rect(0, 0, 5, 4)
    for offset in OFFSETS:
        second = pygame.Rect(offset, size)
        assert hs.overlaps(first, second) == bool(first.colliderect(second)), offset


def test_a_mirrored_rect_does_too():
    mirrored = hs.Collider(pygame.Rect(1, 0, 3, 4), facing=hs.Facing.LEFT)
    for offset in OFFSETS:
        other = pygame.Rect(offset, (2, 2))
        assert hs.overlaps(mirrored, other) == bool(other.colliderect(-4, 0, 3, 4)), offset


def test_a_rect_holds_the_centres_of_its_pixels_but_not_its_edges():
    rect = pygame.Rect(0, 0, 5, 4)
    for x, y in OFFSETS:
        assert hs.overlaps(rect, hs.Circle(x + 0.5, y + 0.5, 0)) == bool(rect.collidepoint(x, y))
    assert not hs.overlaps(rect, hs.Box(-9, 0, 0, 4))
    assert hs.overlaps(hs.Box(0, 0, 5, 4), hs.Box(-9, 0, 0, 4))


def test_an_empty_rect_is_refused():
    with pytest.raises(ValueError, match="b is a rect with no area"):
        hs.overlaps(hs.Box(0, 0, 9, 9), pygame.Rect(1, 1, 0, 4))


def test_masks_overlap_as_in_pygame():
    first, second, block = speckled(1, (7, 5)), speckled(2, (3, 6)), pygame.Mask((2, 3), fill=True)
    converted = hs.Mask(first), hs.Mask(second)
    for offset in OFFSETS:
        expected = first.overlap(second, offset) is not None
        assert hs.overlaps(first, hs.Collider(second, position=offset)) == expected, offset
        assert converted[0].overlaps(converted[1], *offset) == expected, offset
        expected = first.overlap(block, offset) is not None
        assert hs.overlaps(first, pygame.Rect(offset, (2, 3))) == expected, offset


def test_every_pixel_of_a_wide_mask_reaches_a_model_and_a_level():
    mask = speckled(3, (131, 9))
    (zone,) = hs.Model(zones=[hs.Zone(mask)]).zones(0, 0)
    level = hs.Level.from_image(mask)
    for x, y in itertools.product(range(131), range(9)):
        assert zone.shape.solid(x, y) == mask.get_at((x, y))
        assert level.tile(x, y) == mask.get_at((x, y))
    assert hs.Mask(pygame.Mask((0, 0))).bounds == (0, 0, 0, 0)


def test_vectors_go_both_ways():
    moved = hs.Collider(hs.Circle(0, 0, 1), position=pygame.Vector2(3, 4))
    assert pygame.Vector2(hs.contact(moved, hs.Circle(3, 6, 1)).xy) == (3, 5)


def play(*options):
    """The meteors shot, the craters and the towers left."""
    command = [sys.executable, ROOT / "examples/pygame/main.py", "--ticks", "2400", *options]
    last_line = subprocess.check_output(command, text=True).splitlines()[-1]
    return map(int, re.findall(r"\d+", last_line))


def test_the_example_game_rewards_playing(tmp_path):
    shot, craters, towers = play()
    assert shot == 0 and craters > 20 and towers < 4
    shot, fewer_craters, more_towers = play("--autoplay", "--screenshot", tmp_path / "game.png")
    assert shot > 50 and fewer_craters < craters and more_towers > towers
    assert pygame.image.load(tmp_path / "game.png").get_size() == (800, 500)
