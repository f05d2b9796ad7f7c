import copy
import dataclasses
import gc

import numpy as np
import pytest

import hitspark as hs
from support import BODY, BOXER, FIST, JAB, ROOT, bout


def test_an_event_says_what_happened():
    world, hero, foe = bout()
    (event,) = world.step()
    assert (event.kind, event.attacker, event.target) == (hs.EventKind.HIT, hero, foe)
    assert (event.point, event.damage, event.health) == ((35, -65, 0), 8, 92)
    assert (event.attack, event.sound) == (JAB, "thwack é")
    assert event.attacker_member is None


def test_events_are_a_sequence_and_an_array():
    world, hero, foe = bout()
    world.kill(world.spawn(1, position=(900, 0)))
    events = world.step()
    assert [event.kind for event in events] == [hs.EventKind.HIT, hs.EventKind.KILL]
    assert events[-1] == events[1] and events[::-1] == list(reversed(events))
    assert events[1].attacker is None
    with pytest.raises(IndexError):
        events[2]
    table = events.to_numpy()
    assert table["attacker"].tolist() == [hero, 0]
    assert table["point"]["x"][0] == 35 and table["target_member"][0] == -1
    names = {field.name for field in dataclasses.fields(hs.Event)}
    assert names - set(table.dtype.names) == {"attack", "flash", "sound", "surface"}
    assert len(world.step().to_numpy()) == 0


def test_zero_is_a_value_and_none_is_the_default():
    world, hero, _ = bout()
    zeroed = world.spawn(1, health=0, key=0)
    assert (world[zeroed].health, world[zeroed].key) == (None, 0)
    assert (world[hero].health, world[world.spawn(1)].key) == (100, 3)
    assert world.find_at((0, -5)) and not world.find_at((0, -5), hs.Filter(teams=()))


def test_a_world_is_a_container_of_entities():
    world, hero, foe = bout()
    world.set_user(hero, 2**64 - 1)
    world.remove(foe)
    world.step()
    assert list(world) == [hero] and hero in world and foe not in world
    assert world.get(foe) is None and not world.alive(None)
    assert world.user(hero) == world[hero].user == 2**64 - 1


def test_none_undoes_a_length_and_a_set_of_teams():
    world, hero, _ = bout()
    world.set_hits(hero, ())
    assert not world.step()
    world.set_hits(hero, None)
    assert len(world.step()) == 1
    beam = world.spawn(world.add(hs.Model(zones=[dataclasses.replace(BODY, stretches=True)])))
    world.set_length(beam, 0)
    assert world[beam].length == 0
    world.set_length(beam, None)
    assert world[beam].length is None


def test_a_refused_edit_can_be_mended():
    world, _, _ = bout()
    (hit,) = world.begin_step()
    assert (hit.attack, hit.target_attack, hit.damage) == (JAB, None, 8)
    hit.immunity = -1
    with pytest.raises(hs.InvalidError, match="immunity"):
        world.finish_step()
    hit.immunity, hit.damage, hit.user = 0, 30, -5
    (event,) = world.finish_step()
    assert (event.health, event.user) == (70, -5)


@pytest.mark.parametrize("container", [list, lambda ids: np.array(ids, np.uint64)])
def test_update_moves_many(container):
    world, hero, foe = bout()
    places = np.array([[1.0, 2], [3, 4]])
    world.update(container([foe, hero]), hs.Crowd(*places.T, facing=np.array([True, False])))
    assert (world[hero].position, world[foe].facing) == ((3, 4, 0), hs.Facing.LEFT)


def test_a_batch_finds_what_single_queries_do():
    world, hero, foe = bout()
    points = np.array([[500.0, 0], [40, -5], [0, -5]])
    rays = [hs.Ray(point + (0, -200), point) for point in points]
    discs = [hs.Circle(x, y, 2) for x, y in points]
    for finds in (world.find_at_each(points), world.find_in_each(discs),
                  world.find_along_each(rays), world.find_first_each(rays),
                  world.find_nearest_each(points, hs.Filter(within=9))):
        assert [(found.query, found.entity) for found in finds] == [(1, foe), (2, hero)]
    assert world.find_nearest((0, 0), hs.Filter(except_=[hero])).entity == foe
    assert [found.entity for found in world.find_in(discs[1])] == [foe]
    assert world.find_first(rays[0]) is None


def test_a_model_gives_back_what_it_was_made_from():
    shapes = [hs.Circle(1, 2, 3), hs.Capsule(1, 2, 3, 4, 5), hs.Polygon(((0, 0), (9, 0), (0, 9)))]
    model = hs.Model(attacks=[JAB], animations=[
        hs.Animation("idle", [hs.Frame([BODY, FIST], ticks=4)]),
        hs.Animation("odd", [hs.Frame([hs.Zone(shape) for shape in shapes])], loop=True)])
    body, fist = model.zones(0, 0)
    assert (body.shape, body.user, model.find_attack(fist.attack)) == (BODY.shape, 7, JAB)
    assert [zone.shape for zone in model.zones(1, 0)] == shapes
    assert model.find_animation("ODD") == model.animation(1) and model.animation(1).loop
    assert (model.info.animation_count, model.frame_ticks(0, 0)) == (2, 4)


def test_a_mask_from_a_model_outlives_the_model():
    (zone,) = hs.Model(zones=[hs.Zone(hs.Mask(np.eye(3, dtype=bool), 5, 6))]).zones(0, 0)
    gc.collect()
    assert zone.shape.bounds == (5, 6, 3, 3)
    assert zone.shape.solid(6, 7) and not zone.shape.solid(6, 6)
    assert copy.deepcopy(zone) == zone


def test_models_and_levels_come_from_paths_and_bytes():
    path = ROOT / "examples/duel/monk.hitspark.json"
    text = hs.Model.load(path).write()
    assert hs.Model.read(path.read_bytes(), path.name).write() == text
    assert hs.Model.read(BOXER.write().encode()).info == BOXER.info

    picture = (ROOT / "tests/sprites/files/ship.png").read_bytes()
    options = hs.LoadOptions(pixel_zones=hs.PixelZones.RECTANGLE, origin=(0, 0))
    assert isinstance(hs.Model.read(picture, "ship.png").zones(0, 0)[0].shape, hs.Mask)
    assert hs.Model.read(picture, "ship.png", options).zones(0, 0)[0].shape.left == 0

    level = hs.Level.load(ROOT / "examples/survivors/assets/keep.tmx")
    again = hs.Level.read(level.write().encode(), "keep.level.json")
    assert (again.fingerprint, again.grid) == (level.fingerprint, level.grid)


def test_a_world_changes_its_own_copy_of_a_level():
    world = hs.World()
    assert world.level() is None
    world.set_level(hs.Level.from_rows(["...#", "####"], 32, 32))
    assert world.carve(hs.Circle(100, 16, 8), solids=2) == 0
    assert world.carve(hs.Circle(100, 16, 8)) == 1
    assert (world.tile(3, 0), world.level().tile(3, 0)) == (0, 1)
    world.set_level(None)
    assert world.level() is None


def test_two_shapes():
    wall = hs.Box(14, -5, 16, 5)
    shot = hs.Collider(hs.Circle(0, 0, 1), position=(30, 0), motion=(30, 0))
    assert hs.sweep(shot, wall) == hs.Impact(hs.Vec(14, 0), 28398)
    assert hs.sweep_normal(shot, wall) == (-1, 0, 0)
    assert not hs.overlaps(shot, wall) and hs.contact(shot, wall) is None
    assert hs.contact(hs.Circle(13, 0, 1), wall) == (14, 0, 0)
    assert hs.contact_normal(hs.Circle(17, 0, 1), wall) == (1, 0, 0)


def test_a_vec_adds_as_a_vector():
    assert (1, 2) + hs.Vec(3, 4, 5) - (1, 1, 1) == (3, 5, 4)
    assert (9, 9) - 2 * hs.Vec(1, 2) == (7, 5, 0)
