"""The pinned fight of tests/determinism, played through the public API alone."""

import contextlib

import numpy as np

import hitspark as hs
from hitspark import Attack, Box, Capsule, Circle, Frame, Role, State, Vec, Zone

FIGHTERS, RAIN, FIRST_RAIDER, FIRST_BULLET, YARD_TOP = 36, 500, 600, 1000, -600
WORD, NOBODY = 2**64 - 1, 2**32 - 1


def mix(z):
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & WORD
    z = (z ^ z >> 27) * 0x94D049BB133111EB & WORD
    return z ^ z >> 31


def fold(state, *values):
    """A float counts in steps of 1/256."""
    for value in values:
        if isinstance(value, str):
            state = fold(state, len(value), *value.encode())
        else:
            whole = round(value * 256) if isinstance(value, float) else value
            state = mix(state + 0x9E3779B97F4A7C15 + whole & WORD)
    return state


def steps_of(normal):
    return round(normal.x * 2**24), round(normal.y * 2**24)


def shape_at(kind, x, y):
    if kind == 4:
        row, column = np.mgrid[:20, :70]
        return hs.Mask((column + row * 3) % 11 < 3, x - 35, y - 10)
    return [Box(x - 12, y - 9.5, x + 12.25, y + 11), Circle(x, y, 11.75),
            Capsule(x - 9, y - 7, x + 8.5, y + 6, 5),
            hs.Polygon([(x - 13, y), (x, y - 12), (x + 14, y + 3), (x, y + 11.5)])][kind]


MOVES = [
    Attack("jab", damage=3, pause=2),
    Attack("fire", damage=7, type="fire", chip=2, immunity=3),
    Attack("low", damage=2, categories=2, knockdown=1.5, launch=(2, -3)),
    Attack("blast", damage=5, knockdown=9, launch=(4, 0), blast=True),
    Attack("stomp", damage=4, ground=hs.Ground.ONLY),
    Attack("counter", damage=6, counter=True, priority=2),
    Attack("parry", damage=1, clash=True),
    Attack("throw", damage=8, priority=1, unblockable=True, max_targets=1),
    Attack("aura", damage=-1, ground=hs.Ground.ALSO, repeat=2),
]


def fighter(shape, masks):
    body = Zone(shape_at(shape, 0, -20), depth=(-2, 2))
    push = Zone(Box(-6, -30, 6, 0), role=Role.PUSH, weight=shape)
    guard = Zone(Box(4, -40, 14, 0), role=Role.GUARD, meets=1)
    sensor = Zone(Circle(0, -20, 18), role=Role.SENSOR, senses_bodies=shape == 1)
    idle = [Frame([body, push, sensor], ticks=5), Frame([body], ticks=3, flip=True)]
    animations = [hs.Animation("idle", idle, loop=True),
                  hs.Animation("guard", [Frame([guard, body, push], ticks=hs.FOREVER)])]
    for attack in MOVES:
        kind = len(animations) % (5 if masks else 4)
        blow = Zone(shape_at(kind, 24, -22), role=Role.ATTACK, depth=(-6, 6), attack=attack.name,
                    stretches=kind in (0, 2))
        animations.append(hs.Animation(attack.name, [
            Frame([body, push], ticks=2), Frame([body, blow], ticks=7), Frame([body], ticks=2)]))
    return hs.Model(
        tick_rate=60 if masks else 50, health=45, attacks=MOVES, animations=animations,
        offense=[hs.Factor("fire", 1.3)], knockdown_resistance=2,
        defense=[hs.Factor("fire", 0.55 if masks else 2), hs.Factor(knockdown=0.9)])


def missile(shape, attack):
    zone = Zone(shape, role=Role.ATTACK, depth=(-9, 9), attack=attack.name)
    return hs.Model(zones=[zone], attacks=[attack])


def raider(damage):
    disc = Circle(0, 0, 9)
    zones = [Zone(disc), Zone(Circle(0, 0, 45), role=Role.ATTACK, attack="glare"),
             Zone(Circle(0, 0, 25), role=Role.SENSOR, senses_bodies=True, reports_leaving=True)]
    pushes = [(disc, hs.Axes.XY), (Box(-7, -9, 7, 9), hs.Axes.XY),
              (Capsule(-4, 0, 4, 2, 6), hs.Axes.XY), (disc, hs.Axes.XZ)]
    frames = [Frame([*zones, Zone(shape, role=Role.PUSH, depth=(-5, 5), axes=axes)], ticks=9)
              for shape, axes in pushes]
    return hs.Model(health=200, animations=[hs.Animation("idle", frames, loop=True)], attacks=[
        Attack("glare", damage=1, repeat=5, group=1, max_hits=4, needs_sight=True),
        Attack("whip", damage=damage, solids=hs.Solids.STOP)])


def yard():
    tiles = [row % 7 == 0 or column % 11 == 0 for row in range(8) for column in range(12)]
    return hs.Level(hs.TileGrid(12, 8, 16, 16, origin=(-96, YARD_TOP)), tiles, solids=[
        hs.Solid(hs.Polygon([(0, 80), (47, 128), (0, 128)]), position=(-96, YARD_TOP)),
        hs.Solid(Box(0, 0, 40, 2), position=(20, YARD_TOP + 70), one_way=True)])


def attempt(call, *arguments):
    """The fight makes some calls that are refused, such as turning a mask."""
    with contextlib.suppress(hs.Error):
        call(*arguments)


class Arena:
    def __init__(self, rules):
        world = self.world = hs.World(rules=rules)
        self.fighters = [world.add(fighter(shape, masks)) for shape in range(5)
                         for masks in (True, False) if masks or shape < 4]
        bullet = Attack("bullet", damage=2, max_targets=2, self_destruct=True)
        self.bullet = world.add(missile(Circle(0, 0, 1.5), bullet))
        self.drop = world.add(missile(Capsule(0, -3, 0, 3, 0.5), Attack("rain", damage=1)))
        self.raider = world.add(raider(6))
        world.set_level(yard())
        world.record_normals(True)

    def add(self, *values):
        self.hash = fold(self.hash, *values)

    def roll(self, who, what, low, high):
        return low + fold(self.seed, who, what) % (high - low + 1)

    def one_in(self, who, what, count):
        return self.roll(who, what, 1, count) == 1

    def pixels(self, who, what, limit):
        return self.roll(who, what, -limit * 256, limit * 256) / 256

    def key_of(self, entity):
        return self.world[entity].key if entity else NOBODY

    def spawn_fighter(self, key):
        position = self.pixels(key, 1, 190), self.pixels(key, 2, 25), self.pixels(key, 3, 6)
        entity = self.world.spawn(self.fighters[key % 9], team=self.roll(key, 0, 1, 3),
                                  position=position, key=key, swept=key % 5 == 0)
        if key % 11 == 0:
            self.world.set_hits(entity, range(64))

    def drive(self, entity, info):
        world, key, pixels, one_in = self.world, info.key, self.pixels, self.one_in
        if info.dead and one_in(key, 4, 8):
            return world.remove(entity)
        sway = hs.mul_div(pixels(key, 7, 1), 1, 4)
        world.move(entity, info.position + (pixels(key, 5, 4), pixels(key, 6, 1), sway))
        for what, count, call, argument in [
            (8, 150, world.teleport, lambda: (pixels(key, 9, 190), 0)),
            (10, 25, world.set_facing, lambda: hs.Facing(1 - info.facing)),
            (11, 12, world.play, lambda: self.roll(key, 12, 0, 10)),
            (13, 90, world.play, lambda: "guard"),
            (14, 90, world.set_frame, lambda: 1),
            (15, 30, world.set_angle, lambda: pixels(key, 16, 50)),
            (17, 60, world.set_scale, lambda: 1 + hs.mul_div(pixels(key, 18, 1), 1, 2)),
            (19, 60, world.set_length, lambda: 40 + pixels(key, 20, 30)),
        ]:
            if one_in(key, what, count):
                attempt(call, entity, argument())
        if one_in(key, 21, 900):
            world.kill(entity)
        if one_in(key, 22, 60):
            world.spawn(self.bullet, team=info.team, position=info.position + (0, -20),
                        facing=info.facing, owner=entity, swept=True,
                        key=FIRST_BULLET + world.tick * FIGHTERS + key)
            self.add(True)
        if one_in(key, 23, 10):
            world.set_state(entity, State.LYING, State.FALLING in info.states)
            world.set_state(entity, State.FALLING | State.BLASTED, False)
            world.set_state(entity, State.BLOCKING, one_in(key, 24, 6))
            world.set_state(entity, State.INVULNERABLE, one_in(key, 25, 12))

    def rain(self, entity):
        index = np.arange(600, dtype=np.uint64)
        clock = index + np.uint64(self.world.tick)
        drops = np.zeros(600, [("x", "f8"), ("y", "f4"), ("fall", "f4"), ("angle", "f4"),
                               ("key", "u4")])
        drops["key"] = key = clock // 16 * 600 + index
        drops["x"] = (mix(key) % 4_000_000 - 2e6) / 256
        drops["y"], drops["fall"], drops["angle"] = clock % 16 * 13.0 - 120, 13, index % 90
        self.world.set_crowd(entity, hs.Crowd(drops["x"], drops["y"], motion_y=drops["fall"],
                                              angle=drops["angle"], key=drops["key"]))

    def drive_raider(self, entity, info):
        world, key, pixels, one_in = self.world, info.key, self.pixels, self.one_in
        if info.dead:
            world.set_health(entity, 200)
        if one_in(key, 40, 2):
            world.move(entity, info.position + (pixels(key, 41, 20), pixels(key, 42, 20)))
        if one_in(key, 43, 4):
            world.set_angle(entity, pixels(key, 44, 180))
        if one_in(key, 45, 3):
            whip = Capsule(0, 0, 35, pixels(key, 46, 20), 1)
            world.set_zones(entity, [Zone(whip, role=Role.ATTACK, attack="whip", trail=True)])
        if one_in(key, 47, 12):
            world.new_swing(entity)
        if one_in(key, 48, 30):
            world.seek(entity, self.roll(key, 49, 0, 3), 4)
        if one_in(key, 50, 30):
            world.set_pause(entity, 3)
        if one_in(key, 51, 20):
            world.hurt(entity, 9, attacker=entity)

    def ask(self):
        world, start = self.world, (self.pixels(0, 30, 200), self.pixels(0, 31, 60))
        ray = hs.Ray(start, (self.pixels(0, 32, 200), -20), radius=1.5, depth=(-4, 4))
        for found in [*world.find_along(ray), *world.find_at(start), world.find_nearest(start)]:
            if found:
                self.add(self.key_of(found.entity), found.zone, *found.point.xy, found.time)

    def raid(self):
        world, roll = self.world, self.roll
        for i in range(8 if world.tick == 0 else 0):
            world.spawn(self.raider, team=10 + i % 2, position=(0, YARD_TOP + 50),
                        key=FIRST_RAIDER + i, swept=i % 3 == 0)
            self.add(True)
        if world.tick in (20, 60):
            world.replace(self.raider, raider(11 if world.tick == 20 else 6))
            self.add(True)
        if self.one_in(0, 52, 6):
            world.set_tile(roll(0, 53, 2, 9), roll(0, 54, 2, 5), 1)
        spot = Vec(self.pixels(0, 55, 60), YARD_TOP + 64 + self.pixels(0, 56, 30))
        if self.one_in(0, 57, 9):
            world.carve(hs.Collider(Circle(0, 0, 14), position=spot))
        angle = self.pixels(0, 58, 180)
        ray = hs.Ray(spot, spot + (hs.cos(angle, 200), hs.sin(angle, 200)))
        finds = world.find_along(ray, hs.Filter(solids=1))
        for found in [*finds, world.find_nearest(spot, hs.Filter(within=50, except_=finds))]:
            if found:
                self.add(*found.point.xy, found.time, *steps_of(found.surface.normal))

    def reckon(self):
        x, y = self.pixels(0, 60, 20), self.pixels(0, 61, 20)
        angle = hs.atan2(y, x)
        self.add(angle, hs.sqrt(x + 20), hs.mul_div(x, y, 7))
        blade = hs.Collider(Box(-20, -3, 20, 3), angle=angle)
        if parting := hs.separation(blade, Circle(x, y, 12)):
            self.add(*parting.move.xy, parting.depth)
        start = Vec(x, YARD_TOP + 64 + y)
        rays = [hs.Ray(start, start + way * 9) for way in (Vec(x, y), Vec(y, x))]
        for first in self.world.find_first_each(rays, hs.Filter(teams=(), solids=1)):
            self.add(first.query, first.time, *hs.normal_reflect(first.surface.normal, (x, y)).xy)

    def edit(self, proposal):
        key = self.key_of(proposal.target)
        if FIRST_RAIDER <= key < FIRST_BULLET:
            choice = proposal.user = self.roll(key, 59, 0, 5)
            if choice < 2:
                proposal.outcome = (hs.Outcome.IGNORE, hs.Outcome.BLOCK)[choice]
            elif choice == 2:
                proposal.damage *= 3
            elif choice == 3:
                proposal.target_pause = proposal.immunity = 2

    def record(self, event):
        members = [NOBODY if m is None else m for m in (event.attacker_member, event.target_member)]
        surface = event.surface
        self.add(event.kind, event.facing, event.knockdown, event.attack_zone, event.target_zone,
                 self.key_of(event.attacker), self.key_of(event.target), *members, *event.point,
                 event.time, event.damage, -1 if event.health is None else event.health, event.user,
                 event.attacker_frame, event.target_frame, *steps_of(surface.normal), surface.tile,
                 surface.column, surface.row)
        if event.kind == hs.EventKind.HIT:
            self.add(event.attack.name)

    def step(self):
        world = self.world
        self.hash, self.seed = 0, fold(0, world.tick)
        if world.tick == 0:
            world.set_walls(-200, 200)
            world.set_team_hits(3, {1, 3})
            world.spawn(self.drop, key=RAIN, crowd=True)
            self.add(True)
        missing = set(range(FIGHTERS))
        for entity in world:
            info = world[entity]
            missing.discard(info.key)
            if info.removed:
                continue
            if info.key < FIGHTERS:
                self.drive(entity, info)
            elif info.crowd:
                self.rain(entity)
            elif info.key < FIRST_BULLET:
                self.drive_raider(entity, info)
            elif abs(info.position.x) > 250:
                world.remove(entity)
            else:
                world.move(entity, info.position + (-37.5 if info.facing else 37.5, 0.25))
        for key in sorted(missing):
            self.spawn_fighter(key)
        self.ask()
        self.raid()
        self.reckon()
        for proposal in world.begin_step():
            self.edit(proposal)
        for event in world.finish_step():
            self.record(event)
        self.add(world.hash())
        return self.hash
