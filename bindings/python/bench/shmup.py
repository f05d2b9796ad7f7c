"""Times hitspark and pygame on the shmup scene, tick by tick in turns, and compares their pairs."""

import itertools
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
import pygame

import hitspark as hs
from scene import KNOWN, PX, Pair, Swarm, shmup, tally

WARM_UP, TICKS, GOAL = 4, 40, 20


class Engine(NamedTuple):
    """One way to do one pass."""

    run: Callable[[], Any]  # Timed.
    ids: Callable[[Any], list[tuple[int, int]]]  # The boxes of each pair in what `run` returned.
    prepare: Callable[[], object] = lambda: None


def hitspark_engines(attacks: Swarm, bodies: Swarm) -> dict[str, Engine]:
    def side(swarm: Swarm, role: hs.Role) -> tuple[hs.Model, hs.Crowd]:
        frames = [hs.Frame([hs.Zone(hs.Box(*box / PX), role=role) for box in boxes])
                  for boxes in swarm.boxes]
        crowd = hs.Crowd(swarm.pixels[0], swarm.pixels[1], frame=swarm.frame, facing=swarm.facing)
        return hs.Model(animations=[hs.Animation("fly", frames)]), crowd

    detector = hs.Detector()
    sides = *side(attacks, hs.Role.ATTACK), *side(bodies, hs.Role.BODY)

    def ids(pairs: Any) -> list[tuple[int, int]]:
        return [(int(pair.attacker) * attacks.slots + int(pair.attack_zone),
                 int(pair.target) * bodies.slots + int(pair.target_zone)) for pair in pairs]

    return {
        "hitspark, to a NumPy array": Engine(lambda: detector.detect(*sides).to_numpy(),
                                             lambda table: ids(table.view(np.recarray))),
        "hitspark, to a list of objects": Engine(lambda: list(detector.detect(*sides)), ids),
    }


class Sprite(pygame.sprite.Sprite):
    def __init__(self, index: int) -> None:
        super().__init__()
        self.index, self.rect = index, pygame.Rect(0, 0, 0, 0)


class Rects:
    """A sprite for each box. Its rect counts in steps of 1/256 px, so that it is exact."""

    def __init__(self, swarm: Swarm) -> None:
        self.swarm = swarm
        self.sprites = [Sprite(index) for index in range(len(swarm.frame) * swarm.slots)]
        self.rects: list[Any] = [sprite.rect for sprite in self.sprites]
        self.group = pygame.sprite.Group(self.sprites)
        mirrored = swarm.boxes[..., [2, 1, 0, 3]] * [-1, 1, -1, 1]
        self.table = np.stack([swarm.boxes, mirrored])
        # A rect leaves out its far edges.
        self.table[..., 2:] -= self.table[..., :2] - 1

    def place(self) -> None:
        boxes = self.table[self.swarm.facing, self.swarm.frame]
        boxes[..., :2] += self.swarm.position.T[:, None]
        for rect, box in zip(self.rects, boxes.reshape(-1, 4).tolist()):
            rect.update(box)


def pygame_engines(attacks: Swarm, bodies: Swarm) -> dict[str, Engine]:
    """Bodies are fewer, so they are the outer loop. Placing the rects is not timed."""
    shots, targets = Rects(attacks), Rects(bodies)

    def place() -> None:
        shots.place()
        targets.place()

    return {
        "pygame collidelistall": Engine(
            lambda: [rect.collidelistall(shots.rects) for rect in targets.rects],
            lambda lists: [(shot, body) for body, hits in enumerate(lists) for shot in hits],
            place),
        "pygame groupcollide": Engine(
            lambda: pygame.sprite.groupcollide(targets.group, shots.group, False, False),
            lambda found: [(shot.index, body.index) for body in found for shot in found[body]],
            place),
    }


def main() -> None:
    scene = shmup()
    passes = [hitspark_engines(*each) | pygame_engines(*each) for each in scene]
    times: dict[str, list[float]] = {name: [] for name in passes[0]}
    for tick in range(1, WARM_UP + TICKS + 1):
        expected = KNOWN.get(tick)
        for swarm in itertools.chain(*scene):
            swarm.move(tick)
        for name, seconds in times.items():
            engines = [each[name] for each in passes]
            for engine in engines:
                engine.prepare()
            # Processor time, as other programs would interrupt the longest runs the most.
            start = time.thread_time()
            results = [engine.run() for engine in engines]
            seconds.append(time.thread_time() - start)
            pairs: list[Pair] = [(index, *ids) for index, engine in enumerate(engines)
                                 for ids in engine.ids(results[index])]
            expected = expected or tally(pairs)
            if tally(pairs) != expected:
                sys.exit(f"tick {tick}: {name} found {tally(pairs)}, not {expected}")
            # Freeing them is no part of the next engine's time.
            del results

    medians = {name: statistics.median(seconds[WARM_UP:]) for name, seconds in times.items()}
    peer = min(seconds for name, seconds in medians.items() if name.startswith("pygame"))
    print(f"shmup: the median of {TICKS} ticks, in which all found the same pairs")
    print(f"Python {sys.version.split()[0]}, pygame {pygame.version.ver}, {hs.instruction_set()}\n")
    print(f"{'':32}{'µs a tick':>10}{'times as fast':>15}")
    for name, median in medians.items():
        print(f"{name:32}{median * 1e6:10,.0f}{peer / median:15.2f}")
    print(f"\nThe goal is {GOAL} times as fast as the better of pygame's two.")


if __name__ == "__main__":
    main()
