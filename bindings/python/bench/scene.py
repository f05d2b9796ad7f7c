"""The shmup scene of bench/scene.cpp. Whole numbers are in steps of 1/256 px."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

PX, FRAMES, WORD = 256, 16, 2**64 - 1
FIELD = np.array([[1920 * PX - 1], [1080 * PX - 1]])

# The count and the checksum of the pairs that C++ finds, by tick.
KNOWN = {1: (996, 0xB30174B6EC41F1B7), 10: (1071, 0x743F735827EF63AD)}

# A pair is its pass and the ids of two boxes. An id is the entity times its slots, plus the slot.
Pair = tuple[int, int, int]


def mix(z: int) -> int:
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & WORD
    z = (z ^ z >> 27) * 0x94D049BB133111EB & WORD
    return z ^ z >> 31


def tally(pairs: list[Pair]) -> tuple[int, int]:
    return len(pairs), sum(mix((p << 60) + (a << 32) + b + 1) for p, a, b in pairs) & WORD


@dataclass
class Generator:
    state: int

    def between(self, low: int, high: int) -> int:
        self.state = self.state + 0x9E3779B97F4A7C15 & WORD
        return low + mix(self.state) % (high - low + 1)


class Swarm:
    def __init__(self, draw: Generator, count: int, slots: int, speed: int,
                 sizes: tuple[int, int], offset: int) -> None:
        ranges = [(0, int(FIELD[0, 0])), (0, int(FIELD[1, 0])), *[(-speed * PX, speed * PX)] * 2,
                  (0, FRAMES - 1)]
        drawn = np.array([[draw.between(*each) for each in ranges] for _ in range(count)]).T.copy()
        self.position, self.velocity, self.phase = drawn[:2], drawn[2:4], drawn[4]
        self.slots = slots

        def box() -> list[int]:
            width, height = (draw.between(*sizes) * PX // 2 for _ in range(2))
            x, y = (draw.between(-offset, offset) * PX for _ in range(2))
            return [x - width, y - height, x + width, y + height]

        # Left, top, right and bottom of each closed box, by frame and slot, facing right.
        self.boxes: NDArray[np.int64] = np.array(
            [[box() for _ in range(slots)] for _ in range(FRAMES)])

        # What a game would hold, and each engine starts from.
        self.pixels = np.zeros((2, count), np.float32)
        self.frame = np.zeros(count, np.uint16)
        self.facing = np.zeros(count, np.uint8)

    def move(self, tick: int) -> None:
        ahead = self.position + self.velocity
        self.velocity[(ahead < 0) | (ahead > FIELD)] *= -1
        self.position += self.velocity
        self.pixels[:] = self.position / PX
        self.frame[:] = (self.phase + tick // 4) % FRAMES
        self.facing[:] = self.velocity[0] < 0


def shmup() -> list[tuple[Swarm, Swarm]]:
    """The attacks and the bodies of each pass."""
    draw = Generator(2)
    return [(Swarm(draw, 2000, 1, 16, (6, 14), 2), Swarm(draw, 200, 3, 3, (16, 48), 24)),
            (Swarm(draw, 10000, 1, 4, (4, 12), 1), Swarm(draw, 2, 1, 5, (6, 6), 0))]
