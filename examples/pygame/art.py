"""The game's pictures, drawn in code."""

import math
import random

import pygame
from pygame import draw

WIDTH, HEIGHT = 800, 500


def canvas(width: int, height: int) -> pygame.surface.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA)


def sky() -> pygame.surface.Surface:
    picture, dice = pygame.Surface((WIDTH, HEIGHT)), random.Random(1)
    for y in range(HEIGHT):
        colour = pygame.Color(8, 8, 30).lerp(pygame.Color(96, 44, 92), (y / HEIGHT) ** 2)
        draw.line(picture, colour, (0, y), (WIDTH, y))
    for _ in range(140):
        light = dice.randrange(90, 230)
        picture.set_at((dice.randrange(WIDTH), dice.randrange(380)), (light, light, light))
    draw.circle(picture, (44, 58, 104), (660, 110), 52)
    draw.circle(picture, (62, 84, 134), (654, 104), 43)
    peaks = [(x, 370 - dice.randrange(60)) for x in range(0, WIDTH + 1, 50)]
    draw.polygon(picture, (40, 24, 58), [*peaks, (WIDTH, HEIGHT), (0, HEIGHT)])
    return picture


def ground() -> pygame.surface.Surface:
    picture = canvas(WIDTH, HEIGHT)
    layers = [(0, (226, 150, 98)), (5, (178, 102, 76)), (30, (142, 76, 66)), (62, (108, 56, 60))]
    for depth, colour in layers:
        top = [(x, 408 + depth + 13 * math.sin(x / 90 + depth / 40) + 5 * math.sin(x / 33))
               for x in range(0, WIDTH + 1, 4)]
        draw.polygon(picture, colour, [*top, (WIDTH, HEIGHT), (0, HEIGHT)])
    return picture


def meteor(radius: int) -> pygame.surface.Surface:
    picture, dice = canvas(2 * radius, 2 * radius), random.Random(radius)
    centre, up = pygame.Vector2(radius, radius), pygame.Vector2(0, 2)
    rim = [pygame.Vector2(radius * dice.uniform(0.7, 1), 0).rotate(a) for a in range(0, 360, 30)]
    draw.polygon(picture, (255, 140, 60), [centre + each for each in rim])
    draw.polygon(picture, (116, 104, 116), [centre + each * 0.9 - up for each in rim])
    for each in rim[::4]:
        draw.circle(picture, (84, 74, 90), centre + each * 0.45, radius * dice.uniform(0.12, 0.22))
    return picture


def tower() -> pygame.surface.Surface:
    picture = canvas(36, 44)
    draw.rect(picture, (168, 186, 210), (0, 0, 36, 44), border_top_left_radius=6,
              border_top_right_radius=6)
    draw.rect(picture, (124, 140, 172), (27, 4, 9, 40))
    for window in range(9):
        draw.rect(picture, (255, 232, 140), (5 + window % 3 * 10, 7 + window // 3 * 11, 6, 6))
    return picture


def rover() -> pygame.surface.Surface:
    picture = canvas(40, 32)
    draw.rect(picture, (220, 240, 250), (17, 0, 6, 14))
    draw.circle(picture, (120, 236, 220), (20, 17), 9)
    draw.rect(picture, (48, 170, 170), (1, 16, 38, 10), border_radius=4)
    for x in (7, 20, 33):
        draw.circle(picture, (24, 24, 36), (x, 26), 6)
        draw.circle(picture, (190, 200, 210), (x, 26), 2)
    return picture
