# Made by bindings/generate from bindings/api.json. Do not edit.
"""What a game gives, and what it gets back."""

from __future__ import annotations

import ctypes
from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass

from . import _convert as convert
from . import _raw as raw
from ._enums import (
    Axes,
    EventKind,
    Facing,
    Ground,
    Outcome,
    PixelZones,
    Role,
    Rules,
    SliceKeys,
    Solids,
    State,
)
from ._native import Lease, View
from ._shapes import Shape, ShapeLike, read_shape, write_shape
from ._values import Coordinates, Depth, Entity, ModelId, Path, Point, Vec


@dataclass(frozen=True)
class Collider:
    """A shape and where it stands. It is stretched, scaled, turned, mirrored and moved, in
    that order.
    """

    shape: ShapeLike
    _: KW_ONLY
    position: Coordinates = Vec()
    motion: Coordinates = Vec()
    """How far it travelled in this tick to reach `position`."""
    depth: Coordinates = Depth()
    """Around `position.z`."""
    angle: float = 0
    """About the position, clockwise on screen when facing right."""
    scale: float = 1
    """By default 1."""
    length: float | None = None
    """A box's width, or a capsule's from end to end; by default its own."""
    facing: Facing = Facing.RIGHT


def write_collider(value: Collider | ShapeLike, name: str) -> raw.collider:
    if not isinstance(value, Collider):
        return raw.collider(write_shape(value, name))
    out = raw.collider()
    out.shape = write_shape(value.shape, "shape")
    out.position = convert.vec(value.position, "position")
    out.motion = convert.vec(value.motion, "motion")
    out.depth = convert.depth(value.depth, "depth")
    out.angle = convert.number(value.angle, "angle")
    out.scale = convert.number(value.scale, "scale")
    out.has_scale = True
    if value.length is not None:
        out.length = convert.number(value.length, "length")
        out.has_length = True
    out.facing = convert.member(value.facing, "facing", Facing)
    return out


@dataclass(frozen=True)
class Attack:
    """What an attack zone does when it lands. Times are in the model's ticks, up to
    1,000,000.
    """

    name: str = ""
    """Unique in its model."""
    _: KW_ONLY
    type: str = ""
    """Selects the attacker's offense and the target's defense."""
    damage: int = 0
    """Within 1,000,000,000. Negative heals."""
    chip: int = 0
    """Damage through a block, not scaled."""
    categories: int = 1
    """It meets the zones that share a bit with this; by default 1."""
    priority: int = 0
    """Of two that would hit each other, the higher lands alone."""
    max_targets: int = 0
    """Per swing; 0 for no limit, which `self_destruct` reads as 1."""
    repeat: int = 0
    """Hits the same target again after this many ticks; 0 for never."""
    pause: int = 0
    """Holds both animations for this many ticks."""
    immunity: int = 0
    """The target cannot be hit for this many ticks."""
    knockdown: float = 0
    """Wears down the target's resistance, which falls when that is below 0."""
    launch: Coordinates = Vec()
    """A felled target's velocity, for an attacker facing right."""
    ground: Ground = Ground.NEVER
    blast: bool = False
    """A felled target's own attack zones go live, also against its allies."""
    counter: bool = False
    """The target's attack zones count as body zones."""
    clash: bool = False
    """Two such attacks that meet cancel, and both swings are spent."""
    unblockable: bool = False
    """Passes guard zones and the blocking state."""
    self_destruct: bool = False
    """The attacker is killed and removed once its swing is used up."""
    no_flash: bool = False
    """The event names no flash, whatever the models say."""
    hit_flash: str = ""
    hit_sound: str = ""
    block_flash: str = ""
    block_sound: str = ""
    user_text: str = ""
    user: int = 0
    group: int = 0
    """0 to 31. Attacks of different groups have separate swings."""
    max_hits: int = 0
    """Hits and blocks in a swing, repeats included; 0 for no limit."""
    solids: Solids = Solids.PASS
    needs_sight: bool = False
    """It meets a zone only if no solid lies between the attacker's position and the contact."""


def write_attack(value: Attack, name: str) -> raw.attack:
    convert.instance(value, name, Attack)
    out = raw.attack()
    out.name = convert.text(value.name, "name")
    out.type = convert.text(value.type, "type")
    out.damage = convert.int32(value.damage, "damage")
    out.chip = convert.int32(value.chip, "chip")
    out.categories = convert.uint32(value.categories, "categories")
    out.has_categories = True
    out.priority = convert.int32(value.priority, "priority")
    out.max_targets = convert.int32(value.max_targets, "max_targets")
    out.repeat = convert.int32(value.repeat, "repeat")
    out.pause = convert.int32(value.pause, "pause")
    out.immunity = convert.int32(value.immunity, "immunity")
    out.knockdown = convert.number(value.knockdown, "knockdown")
    out.launch = convert.vec(value.launch, "launch")
    out.ground = convert.member(value.ground, "ground", Ground)
    out.blast = value.blast
    out.counter = value.counter
    out.clash = value.clash
    out.unblockable = value.unblockable
    out.self_destruct = value.self_destruct
    out.no_flash = value.no_flash
    out.hit_flash = convert.text(value.hit_flash, "hit_flash")
    out.hit_sound = convert.text(value.hit_sound, "hit_sound")
    out.block_flash = convert.text(value.block_flash, "block_flash")
    out.block_sound = convert.text(value.block_sound, "block_sound")
    out.user_text = convert.text(value.user_text, "user_text")
    out.user = convert.int64(value.user, "user")
    out.group = convert.int32(value.group, "group")
    out.max_hits = convert.int32(value.max_hits, "max_hits")
    out.solids = convert.member(value.solids, "solids", Solids)
    out.needs_sight = value.needs_sight
    return out


@dataclass(frozen=True)
class Zone:
    """A shape with a role."""

    shape: ShapeLike
    _: KW_ONLY
    role: Role = Role.BODY
    depth: Coordinates = Depth()
    """Around the entity's z."""
    attack: str = ""
    """Attack zones: the name of its attack. If empty, the attack with no name, or one that
    does nothing but report.
    """
    meets: int | None = None
    """Bodies, guards and sensors: the categories it meets; by default all."""
    weight: int = 1
    """Push zones: by default 1; 0 is never moved."""
    senses_bodies: bool = False
    """Sensors: sense body zones in place of attack zones."""
    stretches: bool = False
    """Boxes and capsules: take the length that their entity is given."""
    user: int = 0
    """The game's own, such as which part of a boss this is."""
    axes: Axes = Axes.X
    """Push zones."""
    meets_solids: int | None = None
    """Attack and push zones: the solids that they meet; by default all."""
    trail: bool = False
    """Attack zones and sensors of bodies, but no mask: it also covers the ground that it
    passed over since the last step.
    """
    reports_leaving: bool = False
    """Sensors of bodies: a EventKind.LEAVE follows each touch."""


def write_zone(value: Zone, name: str) -> raw.zone:
    convert.instance(value, name, Zone)
    out = raw.zone()
    out.role = convert.member(value.role, "role", Role)
    out.shape = write_shape(value.shape, "shape")
    out.depth = convert.depth(value.depth, "depth")
    out.attack = convert.text(value.attack, "attack")
    if value.meets is not None:
        out.meets = convert.uint32(value.meets, "meets")
        out.has_meets = True
    out.weight = convert.int32(value.weight, "weight")
    out.has_weight = True
    out.senses_bodies = value.senses_bodies
    out.stretches = value.stretches
    out.user = convert.int64(value.user, "user")
    out.axes = convert.member(value.axes, "axes", Axes)
    if value.meets_solids is not None:
        out.meets_solids = convert.uint32(value.meets_solids, "meets_solids")
        out.has_meets_solids = True
    out.trail = value.trail
    out.reports_leaving = value.reports_leaving
    return out


@dataclass(frozen=True)
class Frame:
    """The zones that hold for a while."""

    zones: Sequence[Zone] = ()
    """Where several touch at once, the first counts."""
    _: KW_ONLY
    ticks: int = 1
    """By default 1; 0 is stepped over."""
    flip: bool = False
    """The entity turns around as its animation enters this frame."""


def write_frame(value: Frame, name: str) -> raw.frame:
    convert.instance(value, name, Frame)
    out = raw.frame()
    items = convert.array(value.zones, "zones", raw.zone, write_zone)
    out.zones, out.zone_count = items, len(items)
    out.ticks = convert.int32(value.ticks, "ticks")
    out.has_ticks = True
    out.flip = value.flip
    return out


@dataclass(frozen=True)
class Animation:
    """A run of frames. One that does not loop stays on its last frame, zones and all."""

    name: str = ""
    """Unique in its model."""
    frames: Sequence[Frame] = ()
    _: KW_ONLY
    loop_start: int = 0
    """The frame that a loop returns to."""
    loop_end: int = 0
    """A loop returns in place of entering this frame; 0 for after the last."""
    loop: bool = False


def write_animation(value: Animation, name: str) -> raw.animation:
    convert.instance(value, name, Animation)
    out = raw.animation()
    out.name = convert.text(value.name, "name")
    items = convert.array(value.frames, "frames", raw.frame, write_frame)
    out.frames, out.frame_count = items, len(items)
    out.loop_start = convert.int32(value.loop_start, "loop_start")
    out.loop_end = convert.int32(value.loop_end, "loop_end")
    out.loop = value.loop
    return out


@dataclass(frozen=True)
class Factor:
    """Scales the attacks of a type that a model deals or takes. Rounded to 1/10,000, within
    100,000.
    """

    type: str = ""
    """Empty for every type that has no entry of its own."""
    factor: float = 1
    """On damage: by default 1; 0 is immune."""
    _: KW_ONLY
    knockdown: float | None = None
    """Defense only: on knockdown power; by default 1."""


def write_factor(value: Factor, name: str) -> raw.factor:
    convert.instance(value, name, Factor)
    out = raw.factor()
    out.type = convert.text(value.type, "type")
    out.factor = convert.number(value.factor, "factor")
    out.has_factor = True
    if value.knockdown is not None:
        out.knockdown = convert.number(value.knockdown, "knockdown")
        out.has_knockdown = True
    return out


@dataclass(frozen=True)
class Solid:
    """A piece of wall."""

    shape: ShapeLike
    _: KW_ONLY
    position: Coordinates = Point()
    """In the world; for a tile's solid, from the top left of the cell."""
    user: int = 0
    """The game's own."""
    categories: int = 1
    """One bit each: stone, water, glass. By default 1."""
    one_way: bool = False
    """It stops only what comes down onto its top."""


def write_solid(value: Solid, name: str) -> raw.solid:
    convert.instance(value, name, Solid)
    out = raw.solid()
    out.shape = write_shape(value.shape, "shape")
    out.position = convert.point(value.position, "position")
    out.user = convert.uint64(value.user, "user")
    out.categories = convert.uint32(value.categories, "categories")
    out.has_categories = True
    out.one_way = value.one_way
    return out


@dataclass(frozen=True)
class TileKind:
    """What every tile of one kind holds. Its solids stay within the cell."""

    solids: Sequence[Solid] = ()


def write_tile_kind(value: TileKind, name: str) -> raw.tile_kind:
    convert.instance(value, name, TileKind)
    out = raw.tile_kind()
    items = convert.array(value.solids, "solids", raw.solid, write_solid)
    out.solids, out.solid_count = items, len(items)
    return out


@dataclass(frozen=True)
class TileGrid:
    """Where the cells of a level lie. They are counted from 0 at the top left."""

    columns: int = 0
    """Up to 65,536 each, and 2^26 cells in all."""
    rows: int = 0
    """Up to 65,536 each, and 2^26 cells in all."""
    tile_width: int = 1
    """In pixels; by default 1."""
    tile_height: int = 1
    """In pixels; by default 1."""
    _: KW_ONLY
    origin: Coordinates = Point()
    """The top left corner."""


def write_tile_grid(value: TileGrid, name: str) -> raw.tile_grid:
    convert.instance(value, name, TileGrid)
    out = raw.tile_grid()
    out.columns = convert.int32(value.columns, "columns")
    out.rows = convert.int32(value.rows, "rows")
    out.tile_width = convert.int32(value.tile_width, "tile_width")
    out.tile_height = convert.int32(value.tile_height, "tile_height")
    out.origin = convert.point(value.origin, "origin")
    return out


@dataclass(frozen=True)
class NamedRole:
    """Gives a role to the Aseprite slices and layers of a name, ignoring case."""

    name: str = ""
    role: Role = Role.BODY


def write_named_role(value: NamedRole, name: str) -> raw.named_role:
    convert.instance(value, name, NamedRole)
    out = raw.named_role()
    out.name = convert.text(value.name, "name")
    out.role = convert.member(value.role, "role", Role)
    return out


@dataclass(frozen=True)
class LoadOptions:
    """Choices that a file does not make itself."""

    _: KW_ONLY
    tick_rate: int | None = None
    """By default 200 for OpenBOR, a native file's own, or else 60."""
    rules: Rules | None = None
    """How an OpenBOR file is read; by default, by the commands it uses."""
    origin: Coordinates | None = None
    """Aseprite and images: the pixel at the entity's position. By default a pivot in the
    file, or else the middle of the bottom edge.
    """
    drawn_facing: Facing = Facing.RIGHT
    """Aseprite and images: the way that the art faces."""
    first_frame: int | None = None
    """Aseprite JSON: where a partial sheet starts."""
    roles: Sequence[NamedRole] = ()
    """Aseprite: tried before the usual names."""
    slice_keys: SliceKeys | None = None
    pixel_zones: PixelZones | None = None
    image_role: Role = Role.BODY
    """Images: the role of their zones."""
    frame_width: int = 0
    """Images: cuts a sheet into frames; 0 for the whole."""
    frame_height: int = 0
    """Images: cuts a sheet into frames; 0 for the whole."""
    game_folder: Path | None = None
    """Includes and images are read only from inside this folder. By default, the folder
    above the nearest `data` folder that holds the model, or else the model's own folder.
    """
    alpha_threshold: int = 1
    """A pixel is solid from this opacity up, to 255; by default 1."""
    solid_layers: Sequence[str] = ()
    """Tiled maps: the names of layers that are solid, besides those that the map marks
    itself.
    """


def write_load_options(value: LoadOptions, name: str) -> raw.load_options:
    convert.instance(value, name, LoadOptions)
    out = raw.load_options()
    if value.tick_rate is not None:
        out.tick_rate = convert.int32(value.tick_rate, "tick_rate")
    if value.rules is not None:
        out.rules = convert.member(value.rules, "rules", Rules)
    if value.origin is not None:
        out.origin = convert.point(value.origin, "origin")
        out.has_origin = True
    out.drawn_facing = convert.member(value.drawn_facing, "drawn_facing", Facing)
    if value.first_frame is not None:
        out.first_frame = convert.int32(value.first_frame, "first_frame")
        out.has_first_frame = True
    items = convert.array(value.roles, "roles", raw.named_role, write_named_role)
    out.roles, out.role_count = items, len(items)
    if value.slice_keys is not None:
        out.slice_keys = convert.member(value.slice_keys, "slice_keys", SliceKeys)
    if value.pixel_zones is not None:
        out.pixel_zones = convert.member(value.pixel_zones, "pixel_zones", PixelZones)
    out.image_role = convert.member(value.image_role, "image_role", Role)
    out.frame_width = convert.int32(value.frame_width, "frame_width")
    out.frame_height = convert.int32(value.frame_height, "frame_height")
    if value.game_folder is not None:
        out.game_folder = convert.path(value.game_folder, "game_folder")
    out.alpha_threshold = convert.int64(value.alpha_threshold, "alpha_threshold")
    items = convert.array(value.solid_layers, "solid_layers", ctypes.c_char_p, convert.text)
    out.solid_layers, out.solid_layer_count = items, len(items)
    return out


@dataclass(frozen=True)
class Filter:
    """Which zones a query sees. It never sees a removed entity."""

    _: KW_ONLY
    teams: Collection[int] | None = None
    """By default all."""
    ignore: Entity | None = None
    """Usually the one who asks."""
    role: Role = Role.BODY
    include_dead: bool = False
    within: float | None = None
    """For the nearest: how far away a position may be; by default, any distance."""
    except_: Sequence[Found | Entity] = ()
    """More to ignore, such as earlier finds. Only `entity` and `member` are read, and None
    stands for a whole crowd.
    """
    solids: int | None = None
    """The categories of the solids that it sees; by default none. A ray or a moving shape
    ends at the first, and the nearest sees none.
    """


def write_filter(value: Filter, name: str) -> raw.filter:
    convert.instance(value, name, Filter)
    out = raw.filter()
    if value.teams is not None:
        out.teams = convert.teams(value.teams, "teams")
        out.has_teams = True
    out.ignore = convert.entity(value.ignore, "ignore")
    out.role = convert.member(value.role, "role", Role)
    out.include_dead = value.include_dead
    if value.within is not None:
        out.within = convert.number(value.within, "within")
        out.has_within = True
    items = convert.array(value.except_, "except_", raw.found, convert.found)
    out.except_, out.except_count = items, len(items)
    if value.solids is not None:
        out.solids = convert.uint32(value.solids, "solids")
    return out


@dataclass(frozen=True)
class Ray:
    """A line, or with a radius a beam. `to` lies within 32,000 px of `from` on each axis."""

    from_: Coordinates
    to: Coordinates
    _: KW_ONLY
    radius: float = 0
    depth: Coordinates = Depth()
    """Around the line."""


def write_ray(value: Ray, name: str) -> raw.ray:
    convert.instance(value, name, Ray)
    out = raw.ray()
    out.from_ = convert.vec(value.from_, "from_")
    out.to = convert.vec(value.to, "to")
    out.radius = convert.number(value.radius, "radius")
    out.depth = convert.depth(value.depth, "depth")
    return out


@dataclass(slots=True)
class Impact:
    """The first touch of two moving shapes."""

    point: Vec
    """Where they meet."""
    time: int
    """0 to END_OF_TICK, rounded down."""


@dataclass(slots=True)
class Separation:
    """How to part two shapes."""

    move: Vec
    """Moves the first shape until it no longer touches the second. Its z is 0."""
    normal: Vec
    """The direction of the move."""
    depth: float
    """How far they overlap in that direction; 0 if they only touch."""


@dataclass(slots=True)
class ModelInfo:
    """A model in brief."""

    name: str
    tick_rate: int
    rules: Rules
    health: int
    animation_count: int
    frame_count: int
    """In all its animations."""


@dataclass(slots=True)
class AnimationInfo:
    """An animation in brief."""

    name: str
    index: int
    first_frame: int
    """Crowds number a model's frames straight through, in the order of its animations."""
    frame_count: int
    loop_start: int
    loop_end: int
    loop: bool


@dataclass(slots=True)
class Note:
    """Something worth knowing about a file that did load."""

    file: str
    message: str
    line: int
    """Counted from 1; 0 if no line is at fault."""
    warning: bool


@dataclass(slots=True)
class EntityInfo:
    """A copy of an entity's state."""

    model: ModelId
    facing: Facing
    position: Vec
    """After the last step's pushes."""
    angle: float
    scale: float
    length: float | None
    animation: int
    """An index into the model's animations."""
    frame: int
    """In that animation: the frame that the next step tests."""
    pause: int
    """Coming steps in which a hit holds it on this frame."""
    immunity: int
    """Coming steps in which it cannot be hit."""
    health: int | None
    full_health: int | None
    team: int
    key: int
    owner: Entity | None
    """May be stale."""
    user: int
    states: State
    finished: bool
    """Its animation does not loop, and its last frame has run out."""
    removed: bool
    """It goes at the start of the next step."""
    dead: bool
    crowd: bool


@dataclass(slots=True)
class Surface:
    """What an event or a query met, where they met. All zeroes where it does not apply."""

    normal: Vec
    """From the solid or the target toward what met it. An event between two entities has one
    only after World.record_normals.
    """
    column: int
    """The cell of a solid's tile."""
    row: int
    """The cell of a solid's tile."""
    tile: int
    """0 for a solid that belongs to no tile."""
    solid: int
    """Its index among the solids of the tile's kind, or of the level."""
    categories: int
    user: int


@dataclass(slots=True)
class Event:
    """One outcome of a step."""

    kind: EventKind
    facing: Facing
    """The attacker's."""
    attacker: Entity | None
    target: Entity | None
    attacker_member: int | None
    """An index into a crowd, or None."""
    target_member: int | None
    """An index into a crowd, or None."""
    point: Vec
    """Where they met."""
    launch: Vec
    """The velocity to give a felled target, mirrored with the attacker."""
    time: int
    """When, within the tick."""
    damage: int
    """After offense and defense; may exceed the health it took."""
    health: int | None
    """What the target has left."""
    attack_zone: int
    """Indices into the zones of their frames."""
    target_zone: int
    """Indices into the zones of their frames."""
    knockdown: bool
    """This hit felled the target."""
    attack: Attack | None
    flash: str
    """The hit's or the block's own."""
    sound: str
    """The hit's or the block's own."""
    user: int
    """From the proposal, the harm or the solid. For a leave, the key of the member that
    left.
    """
    attacker_animation: int
    """What was tested, though the step has since advanced it. A zone's index past that
    frame's zones names one of the entity's own.
    """
    attacker_frame: int
    """What was tested, though the step has since advanced it. A zone's index past that
    frame's zones names one of the entity's own.
    """
    target_animation: int
    """What was tested, though the step has since advanced it. A zone's index past that
    frame's zones names one of the entity's own.
    """
    target_frame: int
    """What was tested, though the step has since advanced it. A zone's index past that
    frame's zones names one of the entity's own.
    """
    surface: Surface


@dataclass(slots=True)
class Found:
    """One entity, crowd member or solid that a query found."""

    entity: Entity | None
    """None for a solid of the level."""
    point: Vec
    """Where it was met; for the nearest, its position."""
    member: int | None
    """An index into a crowd, or None."""
    time: int
    """How far along a ray or a moving shape, 0 to END_OF_TICK."""
    zone: int
    """The first zone met, as an index into its frame's zones."""
    query: int
    """Which of a batch of queries found it."""
    surface: Surface


@dataclass(slots=True)
class PlacedZone:
    """A zone as a step tested it, in world coordinates, for a debug overlay."""

    entity: Entity
    member: int | None
    """An index into a crowd, or None."""
    role: Role
    shape: Shape
    """A turned box is a polygon. Under OpenBOR 3.0 rules, y is on screen."""
    depth: Depth
    motion: Vec
    zone: int
    """An index into its frame's zones."""


@dataclass(slots=True)
class Pair:
    """Two zones that touch."""

    attacker: int
    """Indices into the two crowds."""
    target: int
    """Indices into the two crowds."""
    attack_zone: int
    """Indices into the zones of their frames."""
    target_zone: int
    """Indices into the zones of their frames."""
    time: int
    """When they first touch, if either crowd is swept."""


def read_impact(item: raw.impact, lease: Lease) -> Impact:
    return Impact(convert.read_vec(item.point), item.time)


def read_separation_result(item: raw.separation_result, lease: Lease) -> Separation:
    return Separation(convert.read_vec(item.move), convert.read_vec(item.normal), item.depth)


def read_model_info(item: raw.model_info, lease: Lease) -> ModelInfo:
    return ModelInfo(
        convert.decode(item.name),
        item.tick_rate,
        Rules(item.rules),
        item.health,
        item.animation_count,
        item.frame_count,
    )


def read_animation_info(item: raw.animation_info, lease: Lease) -> AnimationInfo:
    return AnimationInfo(
        convert.decode(item.name),
        item.index,
        item.first_frame,
        item.frame_count,
        item.loop_start,
        item.loop_end,
        item.loop,
    )


def read_note(item: raw.note, lease: Lease) -> Note:
    return Note(convert.decode(item.file), convert.decode(item.message), item.line, item.warning)


def read_entity_info(item: raw.entity_info, lease: Lease) -> EntityInfo:
    return EntityInfo(
        ModelId(item.model),
        Facing(item.facing),
        convert.read_vec(item.position),
        item.angle,
        item.scale,
        item.length if item.has_length else None,
        item.animation,
        item.frame,
        item.pause,
        item.immunity,
        convert.unless(item.health, raw.NO_HEALTH),
        convert.unless(item.full_health, raw.NO_HEALTH),
        item.team,
        item.key,
        item.owner or None,
        item.user,
        State(item.states),
        item.finished,
        item.removed,
        item.dead,
        item.crowd,
    )


def read_surface(item: raw.surface, lease: Lease) -> Surface:
    return Surface(
        convert.read_vec(item.normal),
        item.column,
        item.row,
        item.tile,
        item.solid,
        item.categories,
        item.user,
    )


def read_event(item: raw.event, lease: Lease) -> Event:
    return Event(
        EventKind(item.kind),
        Facing(item.facing),
        item.attacker or None,
        item.target or None,
        convert.unless(item.attacker_member, raw.NO_MEMBER),
        convert.unless(item.target_member, raw.NO_MEMBER),
        convert.read_vec(item.point),
        convert.read_vec(item.launch),
        item.time,
        item.damage,
        convert.unless(item.health, raw.NO_HEALTH),
        item.attack_zone,
        item.target_zone,
        item.knockdown,
        convert.shared(item.attack, lease, read_attack),
        convert.decode(item.flash),
        convert.decode(item.sound),
        item.user,
        item.attacker_animation,
        item.attacker_frame,
        item.target_animation,
        item.target_frame,
        read_surface(item.surface[0], lease),
    )


def read_found(item: raw.found, lease: Lease) -> Found:
    return Found(
        item.entity or None,
        convert.read_vec(item.point),
        convert.unless(item.member, raw.NO_MEMBER),
        item.time,
        item.zone,
        item.query,
        read_surface(item.surface[0], lease),
    )


def read_placed_zone(item: raw.placed_zone, lease: Lease) -> PlacedZone:
    return PlacedZone(
        Entity(item.entity),
        convert.unless(item.member, raw.NO_MEMBER),
        Role(item.role),
        read_shape(item.shape, lease),
        convert.read_depth(item.depth),
        convert.read_vec(item.motion),
        item.zone,
    )


def read_attack(item: raw.attack, lease: Lease) -> Attack:
    return Attack(
        name=convert.decode(item.name),
        type=convert.decode(item.type),
        damage=item.damage,
        chip=item.chip,
        categories=item.categories,
        priority=item.priority,
        max_targets=item.max_targets,
        repeat=item.repeat,
        pause=item.pause,
        immunity=item.immunity,
        knockdown=item.knockdown,
        launch=convert.read_vec(item.launch),
        ground=Ground(item.ground),
        blast=item.blast,
        counter=item.counter,
        clash=item.clash,
        unblockable=item.unblockable,
        self_destruct=item.self_destruct,
        no_flash=item.no_flash,
        hit_flash=convert.decode(item.hit_flash),
        hit_sound=convert.decode(item.hit_sound),
        block_flash=convert.decode(item.block_flash),
        block_sound=convert.decode(item.block_sound),
        user_text=convert.decode(item.user_text),
        user=item.user,
        group=item.group,
        max_hits=item.max_hits,
        solids=Solids(item.solids),
        needs_sight=item.needs_sight,
    )


def read_zone(item: raw.zone, lease: Lease) -> Zone:
    return Zone(
        role=Role(item.role),
        shape=read_shape(item.shape, lease),
        depth=convert.read_depth(item.depth),
        attack=convert.decode(item.attack),
        meets=item.meets,
        weight=item.weight,
        senses_bodies=item.senses_bodies,
        stretches=item.stretches,
        user=item.user,
        axes=Axes(item.axes),
        meets_solids=item.meets_solids,
        trail=item.trail,
        reports_leaving=item.reports_leaving,
    )


def read_tile_grid(item: raw.tile_grid, lease: Lease) -> TileGrid:
    return TileGrid(
        columns=item.columns,
        rows=item.rows,
        tile_width=item.tile_width,
        tile_height=item.tile_height,
        origin=convert.read_point(item.origin),
    )


class Proposal(View):
    """A contact that has passed the filters and the guard test. Clash, priority and the
    limits of a swing are still to come.
    """

    __slots__ = ()

    @property
    def outcome(self) -> Outcome:
        return Outcome(self._item.outcome)

    @outcome.setter
    def outcome(self, value: Outcome) -> None:
        self._item.outcome = convert.member(value, "outcome", Outcome)

    @property
    def damage(self) -> int:
        """After offense and defense, or a block's chip. A clash deals none."""
        return int(self._item.damage)

    @damage.setter
    def damage(self, value: int) -> None:
        self._item.damage = convert.int32(value, "damage")

    @property
    def knockdown(self) -> float:
        """After the target's defense; up to 100,000. Only a hit fells."""
        return float(self._item.knockdown)

    @knockdown.setter
    def knockdown(self, value: float) -> None:
        self._item.knockdown = convert.number(value, "knockdown")

    @property
    def attacker_pause(self) -> int:
        """In the world's ticks, up to 1,000,000."""
        return int(self._item.attacker_pause)

    @attacker_pause.setter
    def attacker_pause(self, value: int) -> None:
        self._item.attacker_pause = convert.int32(value, "attacker_pause")

    @property
    def target_pause(self) -> int:
        """In the world's ticks, up to 1,000,000."""
        return int(self._item.target_pause)

    @target_pause.setter
    def target_pause(self, value: int) -> None:
        self._item.target_pause = convert.int32(value, "target_pause")

    @property
    def immunity(self) -> int:
        """In the world's ticks, up to 1,000,000."""
        return int(self._item.immunity)

    @immunity.setter
    def immunity(self, value: int) -> None:
        self._item.immunity = convert.int32(value, "immunity")

    @property
    def user(self) -> int:
        """Reaches the event."""
        return int(self._item.user)

    @user.setter
    def user(self, value: int) -> None:
        self._item.user = convert.int64(value, "user")

    @property
    def attack(self) -> Attack | None:
        return convert.shared(self._item.attack, self._lease, read_attack)

    @property
    def target_attack(self) -> Attack | None:
        return convert.shared(self._item.target_attack, self._lease, read_attack)

    @property
    def attacker(self) -> Entity:
        return Entity(self._item.attacker)

    @property
    def target(self) -> Entity:
        return Entity(self._item.target)

    @property
    def attacker_member(self) -> int | None:
        return convert.unless(self._item.attacker_member, raw.NO_MEMBER)

    @property
    def target_member(self) -> int | None:
        return convert.unless(self._item.target_member, raw.NO_MEMBER)

    @property
    def point(self) -> Vec:
        return convert.read_vec(self._item.point)

    @property
    def normal(self) -> Vec:
        """All zeroes, but after World.record_normals."""
        return convert.read_vec(self._item.normal)

    @property
    def time(self) -> int:
        return int(self._item.time)

    @property
    def facing(self) -> Facing:
        return Facing(self._item.facing)

    @property
    def attack_zone(self) -> int:
        return int(self._item.attack_zone)

    @property
    def target_zone(self) -> int:
        return int(self._item.target_zone)

    @property
    def attacker_animation(self) -> int:
        return int(self._item.attacker_animation)

    @property
    def attacker_frame(self) -> int:
        return int(self._item.attacker_frame)

    @property
    def target_animation(self) -> int:
        return int(self._item.target_animation)

    @property
    def target_frame(self) -> int:
        return int(self._item.target_frame)
