# Made by bindings/generate from bindings/api.json. Do not edit.
"""The enumerations."""

from enum import IntEnum, IntFlag


class ErrorCode(IntEnum):
    """How a call went. Later releases may add kinds of failure."""

    OK = 0
    INVALID_ARGUMENT = 1
    """A value that makes no sense, such as a concave polygon."""
    OUT_OF_RANGE = 2
    """A number beyond its limit, or NaN."""
    STALE_ID = 3
    """The entity is gone, or never was."""
    NOT_FOUND = 4
    """No animation, attack, model or file has that name."""
    UNSUPPORTED = 5
    """A turned mask, or data from a newer release."""
    BAD_FILE = 6
    """A file that cannot be read as what it claims to be."""
    BAD_SNAPSHOT = 7
    """A damaged snapshot, or one made with other models or options."""
    BUFFER_TOO_SMALL = 8
    """The caller's buffer cannot hold the result."""
    WRONG_HALF = 9
    """The call may not come where it did, in or out of a begun step."""
    OUT_OF_MEMORY = 100
    """Memory ran out. A world or detector that the call was given can then only be
    destroyed.
    """


class Facing(IntEnum):
    """Shapes are given facing right. Facing left mirrors them about their entity's x."""

    RIGHT = 0
    LEFT = 1


class ShapeKind(IntEnum):
    """Says which member of `Shape.as` holds the shape."""

    BOX = 0
    CIRCLE = 1
    CAPSULE = 2
    POLYGON = 3
    MASK = 4


class Rules(IntEnum):
    """How positions are compared."""

    STANDARD = 0
    """Exactly as given."""
    OPENBOR3 = 1
    """x in whole pixels, and y as it appears on screen."""
    OPENBOR4 = 2
    """All in whole pixels."""


class Role(IntEnum):
    """What a zone does. None takes the default, which is a body unless stated."""

    ATTACK = 1
    """Hurts."""
    BODY = 2
    """Can be hurt."""
    GUARD = 3
    """Blocks an attack that touches it, even one that touches the body too."""
    SENSOR = 4
    """Reports touches and spends nothing: grazing, pick-ups."""
    PUSH = 5
    """Keeps entities apart, and out of solids."""


class Ground(IntEnum):
    """Whether an attack reaches a target that is lying."""

    NEVER = 0
    ALSO = 1
    ONLY = 2


class Solids(IntEnum):
    """What an attack does at the solids of a level."""

    PASS = 0
    STOP = 1
    """Its path ends at the first, with a EventKind.SOLID event."""


class Axes(IntEnum):
    """Along which axes two push zones are parted. If theirs differ, it is along x; but a
    zone of weight None takes the other's.
    """

    X = 0
    """By their bounding boxes."""
    XY = 1
    """By their true shapes: a game seen from above."""
    XZ = 2
    """By their width and depth: the floor of a belt-scroller."""


class Element(IntEnum):
    """What a column holds. The low four bits are its size."""

    UINT8 = 1
    """The three also stand for signed integers, `bool` and enums."""
    UINT16 = 2
    UINT32 = 4
    FLOAT = 20
    DOUBLE = 24
    FIXED = 36
    """An `int32_t` that counts steps of 1/256."""


class SliceKeys(IntEnum):
    """How long a key of an Aseprite slice lasts. None chooses by the slice's role and keys."""

    EXACT = 1
    """On its own frame only."""
    HOLD = 2
    """Until the next key, as in the editor."""


class PixelZones(IntEnum):
    """What painted pixels become. None gives boxes for an Aseprite layer, and a mask for an
    image.
    """

    RECTANGLE = 1
    """One box: a layer's tight bounds, or an image's whole frame."""
    BOXES = 2
    """A few boxes fitted to the pixels."""
    MASK = 3
    """A pixel mask."""


class State(IntFlag):
    """States belong to the game, one bit each. A knockdown sets FALLING, and BLASTED if the
    attack blasts; only the game clears them.
    """

    INVULNERABLE = 1
    """Cannot be hit or block. Its sensors still sense."""
    BLOCKING = 2
    """Blocks attackers that face the other way than it does."""
    FALLING = 4
    """Its attack zones are inert, unless it is blasted."""
    BLASTED = 8
    """Its attack zones also hit its allies, even when falling or dead."""
    LYING = 16
    """Its attack zones are inert, and only ground attacks reach it."""
    SWEPT = 32
    """Its pairs are tested along both sides' motion."""


class EventKind(IntEnum):
    """Later releases may add kinds."""

    HIT = 0
    """The attack landed."""
    BLOCK = 1
    """A guard zone or the blocking state stopped it. `damage` is the chip."""
    CLASH = 2
    """Two attacks cancelled. `attacker` is the one with the lower key."""
    TOUCH = 3
    """`target` owns a sensor that met an attack or a body of `attacker`."""
    KILL = 4
    """`target` died. `attacker` dealt the blow; it is the target itself after
    `self_destruct`, and None after World.kill.
    """
    LEAVE = 5
    """A body of `attacker` has left a sensor of `target` that `reports_leaving`. If it was
    removed, its id is stale.
    """
    HURT = 6
    """World.hurt was called since the last step."""
    SOLID = 7
    """A zone of `attacker` met a solid of the level: an attack that stops, or with no
    `attack`, a push zone. There is no target.
    """


class Outcome(IntEnum):
    """What becomes of a proposal."""

    HIT = 0
    BLOCK = 1
    CLASH = 2
    """Only for one that was proposed as a clash."""
    IGNORE = 3
    """It never happened: it is not remembered, wins no priority and uses up nothing."""
