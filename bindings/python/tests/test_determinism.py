import os
import re
from pathlib import Path

import pytest

import hitspark as hs
from arena import Arena, fold
from support import ROOT

TICKS = 300


@pytest.fixture(scope="module")
def fights():
    """For each set of rules, the hash of every tick, and a snapshot from the middle."""
    played = {}
    for rules in hs.Rules:
        arena = Arena(rules)
        hashes = [arena.step() for _ in range(TICKS // 2)]
        snapshot = arena.world.save()
        played[rules] = hashes + [arena.step() for _ in range(TICKS // 2)], snapshot
    return played


def test_the_fight_reaches_the_pinned_hash(fights):
    source = (ROOT / "tests/determinism/main.cpp").read_text()
    pinned = {name: int(value, 0) for name, value in re.findall(r"pinned_(\w+) = (\w+);", source)}
    assert fold(0, *(tick for hashes, _ in fights.values() for tick in hashes)) == pinned["hash"]
    assert hs.simulation_version() == pinned["simulation"]


def test_plays_on_from_a_snapshot_that_cpp_wrote(fights):
    snapshot = Path(os.environ["HITSPARK_SNAPSHOT"]).read_bytes()
    hashes, own = fights[hs.Rules.STANDARD]
    arena = Arena(hs.Rules.STANDARD)
    arena.world.restore(snapshot)
    assert [arena.step() for _ in range(TICKS // 2)] == hashes[TICKS // 2:]
    assert snapshot == own
