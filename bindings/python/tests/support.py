from pathlib import Path

import hitspark as hs

ROOT = Path(__file__).resolve().parents[3]

BODY = hs.Zone(hs.Box(-10, -80, 10, 0), user=7)
FIST = hs.Zone(hs.Box(10, -70, 40, -60), role=hs.Role.ATTACK, attack="jab")
JAB = hs.Attack("jab", damage=8, hit_sound="thwack é")
BOXER = hs.Model(name="boxer", health=100, attacks=[JAB], zones=[BODY, FIST])
BULLET = hs.Model(attacks=[hs.Attack(damage=5)],
                  zones=[hs.Zone(hs.Circle(0, 0, 3), role=hs.Role.ATTACK)])


def bout():
    """In the next step, the hero hits the foe at (35, -65)."""
    world = hs.World()
    model = world.add(BOXER)
    return world, world.spawn(model, team=1), world.spawn(model, team=2, position=(40, 0))
