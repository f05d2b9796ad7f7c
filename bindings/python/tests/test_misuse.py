import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

import hitspark as hs
from support import BODY, BOXER, bout

CROWD = hs.Crowd(np.zeros(1), np.zeros(1))


def test_a_stale_id():
    world, _, foe = bout()
    world.remove(foe)
    world.step()
    world.spawn(1)
    for call in (lambda: world[foe], lambda: world.move(foe, (0, 0)), lambda: world.kill(foe)):
        with pytest.raises(LookupError) as raised:
            call()
        assert raised.value.code == hs.ErrorCode.STALE_ID


def test_a_closed_world_or_detector():
    world, hero, _ = bout()
    with world, hs.Detector() as detector:
        events = world.step()
        (hit,) = events
        world.new_swing(hero)
        (proposal,) = world.begin_step()
    world.close()
    for call in (world.step, world.save, world.zones, lambda: world.alive(hero), events.to_numpy,
                 lambda: world.get(hero), lambda: events[0], lambda: proposal.damage,
                 lambda: detector.detect(BOXER, CROWD, BOXER, CROWD)):
        with pytest.raises(hs.StateError, match="is closed"):
            call()
    assert hit.attack.name == "jab"


def test_results_keep_a_dropped_world_alive():
    assert bout()[0].step()[0].attack.name == "jab"
    assert bout()[0].begin_step()[0].attack.name == "jab"


def test_events_kept_after_a_step():
    world, _, _ = bout()
    events = world.step()
    kept, table, unread = list(events), events.to_numpy(), iter(events)
    world.step()
    for call in (events.to_numpy, lambda: list(events), lambda: events[0], lambda: next(unread)):
        with pytest.raises(hs.StateError, match="earlier step"):
            call()
    assert kept[0].health == table["health"][0] == 92


def test_a_proposal_kept_after_its_step():
    world, hero, foe = bout()
    (hit,) = world.begin_step()
    for call in (world.step, world.begin_step, lambda: world.kill(hero)):
        with pytest.raises(hs.StateError) as raised:
            call()
        assert raised.value.code == hs.ErrorCode.WRONG_HALF
    for name in ("target", "dammage"):
        with pytest.raises(AttributeError):
            setattr(hit, name, hero)
    hit.damage = 1
    assert "damage=1," in repr(hit)
    world.finish_step()
    assert repr(hit) == "Proposal(expired)"
    with pytest.raises(hs.StateError, match="finished"):
        hit.damage = 50
    assert world[foe].health == 99


def test_a_placed_mask_kept_too_long():
    world = hs.World()
    model = hs.Model(zones=[hs.Zone(hs.Mask(np.ones((2, 3), bool)))])
    world.spawn(world.add(model), position=(100_000, 7))
    world.record_zones(True)
    world.step()
    (zone,) = world.zones()
    world.step()
    assert zone.shape.bounds == (100_000, 7, 3, 2)
    world.zones()
    with pytest.raises(hs.StateError, match="earlier call"):
        zone.shape.bounds


@pytest.mark.parametrize("call, error, message", [
    (lambda w, e: w.set_health(e, 2**32 + 5), ValueError, "health must be from"),
    (lambda w, e: w.set_health(e, 0.5), TypeError, "health must be an integer, not float"),
    (lambda w, e: w.set_key(e, -1), ValueError, "key must be from 0"),
    (lambda w, e: w.kill(e + 2**64), ValueError, "entity must be from 0"),
    (lambda w, e: w.move(e, 5), TypeError, "position must be a sequence"),
    (lambda w, e: w.move(e, (1,)), ValueError, "position must have 2 or 3 numbers"),
    (lambda w, e: w.move(e, "12"), TypeError, "position must be a number, not str"),
    (lambda w, e: w.move(e, (float("nan"), 0)), hs.InvalidError, "position"),
    (lambda w, e: w.set_facing(e, "left"), TypeError, "facing must be a Facing"),
    (lambda w, e: w.set_facing(e, hs.Role.ATTACK), TypeError, "facing must be a Facing"),
    (lambda w, e: w.set_hits(e, 2), TypeError, "collection of teams"),
    (lambda w, e: w.set_hits(e, {64}), ValueError, "a team in hits must be from 0 to 63"),
    (lambda w, e: w.play(e, "dance"), hs.NotFoundError, "dance"),
    (lambda w, e: w.play(e, "\0dance"), ValueError, "null character"),
    (lambda w, e: w.spawn(BOXER), TypeError, "model must be an integer, not Model"),
    (lambda w, e: w.add(w), TypeError, "model must be a hitspark.Model, not World"),
    (lambda w, e: w.set_level(BOXER), TypeError, "level must be a hitspark.Level"),
    (lambda w, e: w.set_crowd(e, np.zeros(2)), TypeError, "members must be a hitspark.Crowd"),
    (lambda w, e: w.set_zones(e, [BODY, BODY.shape]), TypeError, r"zones\[1\] must be .*Zone"),
    (lambda w, e: w.find_in((0, 0, 5, 5)), TypeError, "collider must be a shape"),
    (lambda w, e: w.restore(w.save()[:-3]), hs.InvalidError, "snapshot"),
    (lambda w, e: w.restore("text"), TypeError, "snapshot must be"),
    (lambda w, e: copy.copy(w), TypeError, "cannot be pickled or copied"),
    (lambda w, e: pickle.dumps(BOXER), TypeError, "cannot be pickled"),
    (lambda w, e: hs.Level.from_rows("##", 8, 8), TypeError, "rows must be a sequence"),
    (lambda w, e: hs.overlaps(hs.Circle(0, 0, -1), BODY.shape), hs.InvalidError, "radius"),
    (lambda w, e: hs.Model.load("missing.json"), hs.NotFoundError, "missing.json"),
    (lambda w, e: hs.sqrt(-1), hs.InvalidError, "no square root"),
])
def test_a_bad_value_is_named_and_changes_nothing(call, error, message):
    world, hero, _ = bout()
    before = world.save()
    with pytest.raises(error, match=message):
        call(world, hero)
    assert world.save() == before


def test_a_bad_file_names_its_line():
    with pytest.raises(hs.InvalidError, match="^hero.json:2: ") as raised:
        hs.Model.read(b'{\n"zones" oops', "hero.json")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.file, error.line) == (hs.ErrorCode.BAD_FILE, "hero.json", 2)


def test_a_detector_that_ran_out_of_memory_is_not_used_again():
    code = """if True:
        import array, resource, hitspark as hs
        model = hs.Model(zones=[hs.Zone(hs.Box(0, 0, 1, 1))])
        heap = array.array("f", [0] * 50_000)
        crowd, detector = hs.Crowd(heap, heap), hs.Detector()
        resource.setrlimit(resource.RLIMIT_AS, (2**28, 2**28))
        for _ in range(2):
            try:
                detector.detect(model, crowd, model, crowd, attacker_role=hs.Role.BODY)
            except Exception as error:
                print(type(error).__name__)"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.split() == ["MemoryError", "StateError"]
