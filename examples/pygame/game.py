"""The rules: shoot the meteors before they reach the towers. hitspark finds every hit."""

import random
from dataclasses import dataclass

import numpy as np
import pygame

import art
import hitspark as hs

COLONY, STORM = 1, 2
RADII = (14, 20, 28)
SHOT = np.dtype([("x", "f4"), ("y", "f4"), ("vx", "f4"), ("vy", "f4"), ("life", "i2")])


@dataclass
class Meteor:
    radius: int
    velocity: hs.Vec


def meteor_model(radius: int) -> hs.Model:
    """Shots must meet its very pixels. It strikes with a disc, which the ground stops."""
    pixels = hs.Mask(pygame.mask.from_surface(art.meteor(radius)), -radius, -radius)
    return hs.Model(
        health=radius // 3,
        attacks=[hs.Attack(damage=1, self_destruct=True, solids=hs.Solids.STOP)],
        zones=[hs.Zone(pixels), hs.Zone(hs.Circle(0, 0, radius * 0.7), role=hs.Role.ATTACK)],
    )


class Game:
    def __init__(self) -> None:
        self.dice = random.Random(4)
        self.shot_down = self.craters = 0
        self.sparks: list[tuple[hs.Point, int]] = []  # Where and when something was hit.

        self.world = world = hs.World()
        self.ground = art.ground()
        world.set_level(hs.Level.from_image(pygame.mask.from_surface(self.ground)))

        self.meteor_models = {radius: world.add(meteor_model(radius)) for radius in RADII}
        self.meteors: dict[hs.Entity, Meteor] = {}

        walls = art.tower().get_rect(midbottom=(0, 0))
        tower = world.add(hs.Model(health=3, zones=[hs.Zone(walls)]))
        self.towers = [world.spawn(tower, team=COLONY, position=(x, 0))
                       for x in (110, 300, 500, 690)]
        self.rover = self.on_ground(art.WIDTH / 2)

        # The shots are a crowd: the world reads them from this array, where they are.
        self.shots = np.zeros(2000, SHOT)
        self.crowd = hs.Crowd(self.shots["x"], self.shots["y"], count=0,
                              motion_x=self.shots["vx"], motion_y=self.shots["vy"])
        shot = hs.Model(attacks=[hs.Attack(damage=1, self_destruct=True, solids=hs.Solids.STOP)],
                        zones=[hs.Zone(hs.Circle(0, 0, 2), role=hs.Role.ATTACK)])
        self.gun = world.spawn(world.add(shot), team=COLONY, crowd=True)

    def on_ground(self, x: float) -> hs.Vec:
        ray = hs.Ray((x, 0), (x, art.HEIGHT))
        found = self.world.find_first(ray, hs.Filter(teams=(), solids=hs.ALL_CATEGORIES))
        return found.point if found else hs.Vec(x, art.HEIGHT)

    def fire(self, start: hs.Vec, angles: range, speed: float, life: int) -> None:
        for angle in angles[: len(self.shots) - self.crowd.count]:
            velocity = hs.cos(angle, speed), hs.sin(angle, speed)
            self.shots[self.crowd.count] = (*start.xy, *velocity, life)
            self.crowd.count += 1

    def step(self, steer: int, firing: bool) -> None:
        world = self.world
        self.rover = self.on_ground(min(max(self.rover.x + 5 * steer, 20), art.WIDTH - 20))
        if firing and world.tick % 5 == 0:
            self.fire(self.rover + (0, -32), range(-96, -83, 6), speed=11, life=45)
        for tower in self.towers:
            world.teleport(tower, self.on_ground(world[tower].position.x) + (0, 4))
        self.move_meteors()
        self.move_shots()
        self.sparks = [(point, tick) for point, tick in self.sparks if tick > world.tick - 10]

        world.set_crowd(self.gun, self.crowd)
        for event in world.step():
            self.react(event)

    def move_meteors(self) -> None:
        world, dice = self.world, self.dice
        if world.tick % max(8, 24 - world.tick // 200) == 0:
            radius, x = dice.choice(RADII), dice.uniform(0, art.WIDTH)
            aim = hs.Vec(dice.uniform(40, art.WIDTH - 40) - x, art.HEIGHT)
            model = self.meteor_models[radius]
            entity = world.spawn(model, team=STORM, position=(x, -40), swept=True)
            self.meteors[entity] = Meteor(radius, aim * dice.uniform(0.002, 0.005))
        for entity, meteor in list(self.meteors.items()):
            position = world[entity].position + meteor.velocity
            world.move(entity, position)
            if position.y > art.HEIGHT + meteor.radius:
                self.remove(entity)

    def move_shots(self) -> None:
        flying = self.shots[: self.crowd.count]
        flying = flying[flying["life"] > 0]
        flying["x"] += flying["vx"]
        flying["y"] += flying["vy"]
        flying["life"] -= 1
        self.shots[: len(flying)], self.crowd.count = flying, len(flying)

    def remove(self, entity: hs.Entity) -> None:
        self.world.remove(entity)
        self.meteors.pop(entity, None)
        self.towers = [tower for tower in self.towers if tower != entity]

    def react(self, event: hs.Event) -> None:
        self.sparks.append((event.point.xy, self.world.tick))
        if event.attacker_member is not None:
            self.shots["life"][event.attacker_member] = 0
        if event.kind == hs.EventKind.SOLID and event.attacker in self.meteors:
            radius = self.meteors[event.attacker].radius
            self.world.carve(hs.Circle(event.point.x, event.point.y, radius))
            pygame.draw.circle(self.ground, (0, 0, 0, 0), event.point.xy, radius)
            self.craters += 1
            self.remove(event.attacker)
        elif event.kind == hs.EventKind.KILL and event.target and event.target != self.gun:
            if event.attacker == self.gun:
                # Its splinters are shots too, so one meteor can bring down the next.
                self.fire(self.world[event.target].position, range(0, 360, 12), speed=4, life=26)
                self.shot_down += 1
            self.remove(event.target)

    def autoplay(self) -> int:
        """Steers to where the lowest meteor will soon be."""
        places = [self.world[entity].position + meteor.velocity * 12
                  for entity, meteor in self.meteors.items()]
        lowest = max(places, key=lambda place: place.y, default=self.rover)
        return int(np.sign(round((lowest.x - self.rover.x) / 10)))
