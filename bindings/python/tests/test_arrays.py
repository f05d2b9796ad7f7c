import array
import ctypes
import gc
import weakref

import numpy as np
import pytest

import hitspark as hs
from support import BOXER, BULLET, bout

ONE = np.zeros(1)
TARGET = hs.Crowd(np.array([100.0]), np.array([40.0]))


def hitters(crowd):
    return [pair.attacker for pair in hs.Detector().detect(BULLET, crowd, BOXER, TARGET)]


@pytest.mark.parametrize("make", [
    lambda: np.zeros(40),
    lambda: np.zeros(40, np.float32),
    lambda: np.zeros(121)[1::3],
    lambda: np.zeros((40, 2), np.float32)[:, 1],
    lambda: np.zeros(40, [("alive", "?"), ("x", "f4")])["x"],
    lambda: np.zeros(40, np.dtype([("alive", "?"), ("x", "f8")], align=True))["x"],
    lambda: np.zeros(40, [("at", "f8", 2), ("alive", "?")])["at"][:, 1],
    lambda: array.array("f", [0] * 40),
    lambda: (ctypes.c_double * 40)(),
])
def test_a_column_is_read_in_place(make):
    x = make()
    crowd = hs.Crowd(x, make())
    assert hitters(crowd) == []
    x[2] = x[39] = 100
    assert hitters(crowd) == [2, 39]
    crowd.count = 39
    assert hitters(crowd) == [2]


def test_a_read_only_or_an_empty_array_will_do():
    assert hitters(hs.Crowd(np.frombuffer(np.array([0, 100.0]).tobytes()), np.zeros(2))) == [1]
    assert hitters(hs.Crowd(array.array("d"), np.zeros(0))) == []


@pytest.mark.parametrize("dtype", ["?", "i1", "u1", "i2", "u2", "i4", "u4"])
def test_integers_of_every_width(dtype):
    boxers = hs.Crowd(np.full(3, 125.0), np.full(3, 60.0), facing=np.array([0, 1, 0], dtype))
    (pair,) = hs.Detector().detect(BOXER, boxers, BOXER, TARGET)
    assert pair == hs.Pair(attacker=1, target=0, attack_zone=1, target_zone=0, time=hs.END_OF_TICK)


@pytest.mark.parametrize("columns, error, message", [
    ({"x": np.zeros(1, int)}, TypeError, "x must hold float32 or float64, not int64"),
    ({"y": np.zeros(1, np.float16)}, TypeError, "y must hold .* not float16"),
    ({"x": np.zeros(1, ">f4")}, TypeError, "x must hold .* not >f4"),
    ({"x": np.zeros(1, object)}, TypeError, "x must hold .* not object"),
    ({"x": np.zeros(1, [("x", "f4")])}, TypeError, "x must hold"),
    ({"key": np.arange(1)}, TypeError, "key must hold .* 32 bits, not int64"),
    ({"frame": ONE}, TypeError, "frame must hold .* not float64"),
    ({"x": [1.0]}, TypeError, "x must be a NumPy array or another buffer, not list"),
    ({"y": None}, TypeError, "y must be a NumPy array"),
    ({"x": np.zeros((1, 2))}, ValueError, r"x must have one dimension, not the shape \(1, 2\)"),
    ({"x": np.float64(1)}, ValueError, "x must have one dimension"),
    ({"x": np.zeros(2)[::-1]}, ValueError, "x is reversed or broadcast"),
    ({"x": np.broadcast_to(ONE, 9)}, ValueError, "x is reversed or broadcast"),
    ({"x": np.zeros(2)}, ValueError, "y has 1 values for 2 members"),
    ({"count": 2}, ValueError, "x has 1 values for 2 members"),
    ({"count": -1}, ValueError, "count must be from 0"),
])
def test_a_wrong_column_is_named(columns, error, message):
    with pytest.raises(error, match=message):
        hs.Crowd(**{"x": ONE, "y": ONE, **columns})


def test_too_few_entities_for_an_update():
    world, hero, _ = bout()
    with pytest.raises(ValueError, match="1 entities for 2 members"):
        world.update([hero], hs.Crowd(np.zeros(2), np.zeros(2)))


def shower(x):
    """A world whose crowd is known only to it, and hits the foe if an x is 40."""
    world, hero, _ = bout()
    world.remove(hero)
    swarm = world.spawn(world.add(BULLET), team=1, crowd=True)
    world.set_crowd(swarm, hs.Crowd(x, np.zeros(len(x))))
    return world


@pytest.mark.parametrize("finish", [hs.World.step, hs.World.close,
                                    lambda world: world.restore(world.save())])
def test_a_world_holds_arrays_for_as_long_as_it_reads_them(finish):
    x = np.zeros(100_000)
    world, watcher = shower(x), weakref.ref(x)
    x[99_999] = 500
    del x
    gc.collect()
    assert world.find_at((500, 0), hs.Filter(role=hs.Role.ATTACK))[0].member == 99_999
    finish(world)
    assert watcher() is None


def test_arrays_are_held_between_the_halves_of_a_step():
    x = np.full(1, 40.0)
    world, watcher = shower(x), weakref.ref(x)
    del x
    world.begin_step()
    assert watcher() is not None
    assert world.finish_step()[0].attacker_member == 0


@pytest.mark.parametrize("owner, column, resize", [
    (np.zeros(4), lambda a: a, lambda a: a.resize(10**6, refcheck=False)),
    (np.zeros(4, "f4,f4"), lambda a: a["f1"][1:], lambda a: a.resize(10**6, refcheck=False)),
    (np.zeros(4), lambda a: memoryview(a)[::2], lambda a: a.resize(10**6, refcheck=False)),
    (array.array("d", [0] * 4), lambda a: a, lambda a: a.extend([0] * 10**5)),
    (bytearray(32), lambda a: np.ndarray(4, buffer=a), bytearray.clear),
])
def test_an_array_cannot_be_resized_until_the_step(owner, column, resize):
    x = column(owner)
    x[1] = 40
    world = shower(x)
    del x
    with pytest.raises((ValueError, BufferError)):
        resize(owner)
    assert [event.attacker_member for event in world.step()] == [1]
    resize(owner)


def test_pairs_are_the_same_as_objects_and_as_an_array_and_may_be_kept():
    random = np.random.default_rng(1)
    x, y, motion = random.uniform(0, 300, (3, 200))
    crowd = hs.Crowd(x, y, motion_x=motion)
    with hs.Detector() as detector:
        pairs = detector.detect(BOXER, crowd, BOXER, crowd)
        bodies = detector.detect(BOXER, crowd, BOXER, crowd, attacker_role=hs.Role.BODY)
    assert len(pairs) > 100 and pairs[-1] == list(pairs)[-1]
    table = pairs.to_numpy()
    assert [hs.Pair(**dict(zip(table.dtype.names, row))) for row in table] == list(pairs)
    assert {pair.attack_zone for pair in pairs} == {1}
    assert {pair.attack_zone for pair in bodies} == {0}


def test_a_mask_from_the_alpha_of_a_picture():
    rgba = np.zeros((2, 3, 4), np.uint8)
    rgba[1, 2, 3], rgba[0, 0, 3] = 200, 50
    assert hs.Mask(rgba[..., 3], 10, 20, threshold=100).bounds == (12, 21, 1, 1)
    assert hs.Mask(rgba[..., 3].T, threshold=100).bounds == (1, 2, 1, 1)
    with pytest.raises(ValueError, match=r"\(rows, columns\), not \(2, 3, 4\)"):
        hs.Mask(rgba)
    with pytest.raises(TypeError, match="uint8 or bool"):
        hs.Mask(np.ones((2, 2)))
