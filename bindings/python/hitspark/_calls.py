# Made by bindings/generate from bindings/api.json. Do not edit.
"""The calls that only convert and pass on."""

from __future__ import annotations

import ctypes
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from . import _convert as convert
from . import _raw as raw
from ._enums import Facing, Rules
from ._native import Handle, NO_LEASE, Native
from ._records import (
    Animation,
    AnimationInfo,
    Attack,
    Collider,
    Factor,
    Filter,
    Found,
    Impact,
    ModelInfo,
    Note,
    Ray,
    Separation,
    Solid,
    TileGrid,
    TileKind,
    Zone,
    read_animation_info,
    read_attack,
    read_found,
    read_impact,
    read_model_info,
    read_note,
    read_separation_result,
    read_tile_grid,
    read_zone,
    write_animation,
    write_attack,
    write_collider,
    write_factor,
    write_filter,
    write_ray,
    write_solid,
    write_tile_grid,
    write_tile_kind,
    write_zone,
)
from ._shapes import ShapeLike
from ._values import Coordinates, Entity, ModelId, Vec

if TYPE_CHECKING:
    from ._loaded import Model


class ModelCalls(Native):
    def __init__(
        self,
        *,
        name: str = "",
        zones: Sequence[Zone] = (),
        animations: Sequence[Animation] = (),
        attacks: Sequence[Attack] = (),
        offense: Sequence[Factor] = (),
        defense: Sequence[Factor] = (),
        health: int = 0,
        tick_rate: int = 60,
        rules: Rules = Rules.STANDARD,
        team: int = 0,
        hits: Collection[int] | None = None,
        blasted_hits: Collection[int] | None = None,
        invulnerable: bool = False,
        blocks_behind: bool = False,
        own_flashes: bool = False,
        knockdown_resistance: float = 0,
        hit_flash: str = "",
        block_flash: str = "",
    ) -> None:
        """An error names the animation, frame and zone at fault.

        health: 0 for none: it can be hit, and never dies of it.
        tick_rate: Up to 1,000; by default 60. A world of another rate converts.
        rules: What it was made for. The world's rules are what apply.
        hits: By default, as the world's team table says.
        blasted_hits: While blasted; by default, `hits` and its own team.
        blocks_behind: Its blocking state also stops attacks from behind.
        own_flashes: Its flashes are shown even if the attack names one.
        knockdown_resistance: Refills after a fall, or a second with no such hit.
        hit_flash: For attacks that name none.
        block_flash: For attacks that name none.
        """
        out = raw.model_def()
        out.name = convert.text(name, "name")
        items = convert.array(zones, "zones", raw.zone, write_zone)
        out.zones, out.zone_count = items, len(items)
        items = convert.array(animations, "animations", raw.animation, write_animation)
        out.animations, out.animation_count = items, len(items)
        items = convert.array(attacks, "attacks", raw.attack, write_attack)
        out.attacks, out.attack_count = items, len(items)
        items = convert.array(offense, "offense", raw.factor, write_factor)
        out.offense, out.offense_count = items, len(items)
        items = convert.array(defense, "defense", raw.factor, write_factor)
        out.defense, out.defense_count = items, len(items)
        out.health = convert.int32(health, "health")
        out.tick_rate = convert.int32(tick_rate, "tick_rate")
        out.rules = convert.member(rules, "rules", Rules)
        out.team = convert.int32(team, "team")
        if hits is not None:
            out.hits = convert.teams(hits, "hits")
            out.has_hits = True
        if blasted_hits is not None:
            out.blasted_hits = convert.teams(blasted_hits, "blasted_hits")
            out.has_blasted_hits = True
        out.invulnerable = invulnerable
        out.blocks_behind = blocks_behind
        out.own_flashes = own_flashes
        out.knockdown_resistance = convert.number(knockdown_resistance, "knockdown_resistance")
        out.hit_flash = convert.text(hit_flash, "hit_flash")
        out.block_flash = convert.text(block_flash, "block_flash")
        result = raw.hitspark_model_create(out)
        self._own(result, raw.hitspark_model_destroy)

    @property
    def info(self) -> ModelInfo:
        """Describes the model."""
        out = raw.model_info()
        raw.hitspark_model_get(self._handle, out)
        return read_model_info(out, self._lease)

    def animation(self, index: int) -> AnimationInfo:
        """Describes an animation by its index, from 0."""
        out = raw.animation_info()
        raw.hitspark_model_animation(self._handle, convert.int32(index, "index"), out)
        return read_animation_info(out, self._lease)

    def find_animation(self, name: str) -> AnimationInfo:
        """Describes an animation by its name, whose case need not match."""
        out = raw.animation_info()
        raw.hitspark_model_find_animation(self._handle, convert.text(name, "name"), out)
        return read_animation_info(out, self._lease)

    def frame_ticks(self, animation: int, frame: int) -> int:
        """How long a frame of an animation lasts, in the model's ticks, or FOREVER."""
        result: int = raw.hitspark_model_frame_ticks(
            self._handle,
            convert.int32(animation, "animation"),
            convert.int32(frame, "frame"),
        )
        return result

    def zones(self, animation: int, frame: int) -> list[Zone]:
        """The zones of a frame of an animation, which events and proposals name by index."""
        result = raw.hitspark_model_zones(
            self._handle,
            convert.int32(animation, "animation"),
            convert.int32(frame, "frame"),
        )
        return [read_zone(item, self._lease) for item in convert.items(result)]

    def find_attack(self, name: str) -> Attack:
        """Describes the attack that a zone's `attack` names."""
        out = raw.attack()
        raw.hitspark_model_find_attack(self._handle, convert.text(name, "name"), out)
        return read_attack(out, self._lease)

    @property
    def notes(self) -> list[Note]:
        """The notes from loading the model."""
        result = raw.hitspark_model_notes(self._handle)
        return [read_note(item, self._lease) for item in convert.items(result)]


class LevelCalls(Native):
    def __init__(
        self,
        grid: TileGrid = TileGrid(),
        tiles: Sequence[int] = (),
        *,
        kinds: Sequence[TileKind] = (),
        solids: Sequence[Solid] = (),
    ) -> None:
        """Fails for anything beyond its limit, a tile with no kind, and a solid that leaves its
        cell.

        tiles: One for each cell, row by row; or none, for empty cells.
        kinds: If there are none, tile 1 fills its cell.
        solids: Those that belong to no tile.
        """
        out = raw.level_def()
        out.grid = write_tile_grid(grid, "grid")
        items = convert.array(tiles, "tiles", ctypes.c_uint16, convert.uint16)
        out.tiles, out.tile_count = items, len(items)
        items = convert.array(kinds, "kinds", raw.tile_kind, write_tile_kind)
        out.kinds, out.kind_count = items, len(items)
        items = convert.array(solids, "solids", raw.solid, write_solid)
        out.solids, out.solid_count = items, len(items)
        result = raw.hitspark_level_create(out)
        self._own(result, raw.hitspark_level_destroy)

    @property
    def grid(self) -> TileGrid:
        result = raw.hitspark_level_grid(self._handle)
        return read_tile_grid(result, self._lease)

    def tile(self, column: int, row: int) -> int:
        """As the level was made. 0 outside the grid."""
        result: int = raw.hitspark_level_tile(
            self._handle,
            convert.int32(column, "column"),
            convert.int32(row, "row"),
        )
        return result

    @property
    def fingerprint(self) -> int:
        """The same on every machine for levels with the same contents."""
        result: int = raw.hitspark_level_fingerprint(self._handle)
        return result

    @property
    def notes(self) -> list[Note]:
        """The notes from loading the level."""
        result = raw.hitspark_level_notes(self._handle)
        return [read_note(item, self._lease) for item in convert.items(result)]


class WorldCalls(Native):
    _finds: Handle

    def __init__(self, *, tick_rate: int = 60, rules: Rules = Rules.STANDARD) -> None:
        """tick_rate: Steps a second, up to 1,000; by default 60."""
        out = raw.world_def()
        out.tick_rate = convert.int32(tick_rate, "tick_rate")
        out.rules = convert.member(rules, "rules", Rules)
        result = raw.hitspark_world_create(out)
        self._own(result, raw.hitspark_world_destroy)

    def add(self, model: Model) -> ModelId:
        """Keeps a share of the model for the life of the world. A world holds up to 65,535."""
        result = raw.hitspark_world_add(
            self._handle,
            convert.instance(model, "model", ModelCalls)._handle,
        )
        return ModelId(result)

    def replace(self, id: ModelId, model: Model) -> None:
        """Live reload. Entities keep their id, swing and health, and their place in the
        animation of the same name. Fails if one of them could not go on. What earlier events
        point to stays valid.
        """
        raw.hitspark_world_replace(
            self._handle,
            convert.uint32(id, "id"),
            convert.instance(model, "model", ModelCalls)._handle,
        )

    def set_team_hits(self, team: int, hits: Collection[int]) -> None:
        """Sets a row of the team table. At first each team hits every team but its own."""
        raw.hitspark_world_set_team_hits(
            self._handle,
            convert.int32(team, "team"),
            convert.teams(hits, "hits"),
        )

    def set_walls(self, left: float, right: float) -> None:
        """Push zones are kept between these two x. A value beyond the limits takes a wall away."""
        raw.hitspark_world_set_walls(
            self._handle,
            convert.number(left, "left"),
            convert.number(right, "right"),
        )

    def tile(self, column: int, row: int) -> int:
        """What a cell holds now; 0 outside the grid, or with no level."""
        result: int = raw.hitspark_world_tile(
            self._handle,
            convert.int32(column, "column"),
            convert.int32(row, "row"),
        )
        return result

    def set_tile(self, column: int, row: int, tile: int) -> None:
        raw.hitspark_world_set_tile(
            self._handle,
            convert.int32(column, "column"),
            convert.int32(row, "row"),
            convert.uint16(tile, "tile"),
        )

    def spawn(
        self,
        model: ModelId,
        *,
        team: int | None = None,
        position: Coordinates = Vec(),
        facing: Facing = Facing.RIGHT,
        health: int | None = None,
        animation: str | None = None,
        owner: Entity | None = None,
        user: int = 0,
        key: int | None = None,
        swept: bool = False,
        crowd: bool = False,
    ) -> Entity:
        """It takes part from the next step on, and in queries at once.

        team: By default, the model's own team, with all it says of who hits whom.
        health: By default the model's; 0 is none.
        animation: By default `idle` if the model has it, or else its first.
        owner: It never hits its owner.
        user: The game's own. Kept in snapshots, and left out of the hash.
        key: Orders events and breaks true ties, lower first; by default, the count of earlier
            spawns.
        swept: Starts in State.SWEPT.
        crowd: It stands for a crowd: it has no zones or health itself, and lends its model,
            team, owner, key and states to the members given to World.set_crowd.
        """
        out = raw.entity_def()
        out.model = convert.uint32(model, "model")
        if team is not None:
            out.team = convert.int32(team, "team")
            out.has_team = True
        out.position = convert.vec(position, "position")
        out.facing = convert.member(facing, "facing", Facing)
        if health is not None:
            out.health = convert.int32(health, "health")
            out.has_health = True
        if animation is not None:
            out.animation = convert.text(animation, "animation")
        out.owner = convert.entity(owner, "owner")
        out.user = convert.uint64(user, "user")
        if key is not None:
            out.key = convert.uint32(key, "key")
            out.has_key = True
        out.swept = swept
        out.crowd = crowd
        result = raw.hitspark_world_spawn(self._handle, out)
        return Entity(result)

    def remove(self, entity: Entity) -> None:
        """Flags it to go at the start of the next step. Until then it can still be read."""
        raw.hitspark_world_remove(self._handle, convert.entity(entity, "entity"))

    def kill(self, entity: Entity) -> None:
        """It dies now, and the next step reports that. It stays until it is removed."""
        raw.hitspark_world_kill(self._handle, convert.entity(entity, "entity"))

    def alive(self, entity: Entity | None) -> bool:
        """False if it is dead, flagged for removal or gone."""
        result: bool = raw.hitspark_world_alive(self._handle, convert.entity(entity, "entity"))
        return result

    def user(self, entity: Entity | None) -> int:
        """Its `user` value, or 0 if it is gone: the quick way from an event to the game's
        object.
        """
        result: int = raw.hitspark_world_user(self._handle, convert.entity(entity, "entity"))
        return result

    def entities(self) -> list[Entity]:
        """All that are present, ordered by key."""
        result = raw.hitspark_world_entities(self._handle)
        return convert.items(result)

    def move(self, entity: Entity, position: Coordinates) -> None:
        """It travelled here in a straight line from where the last step left it. More than
        32,000 px in a tick is an error for a swept entity, and a teleport for any other.
        """
        raw.hitspark_world_move(
            self._handle,
            convert.entity(entity, "entity"),
            *convert.coordinates(position, "position"),
        )

    def teleport(self, entity: Entity, position: Coordinates) -> None:
        """It appears here, and meets nothing on the way."""
        raw.hitspark_world_teleport(
            self._handle,
            convert.entity(entity, "entity"),
            *convert.coordinates(position, "position"),
        )

    def set_facing(self, entity: Entity, facing: Facing) -> None:
        """Facing left mirrors its zones."""
        raw.hitspark_world_set_facing(
            self._handle,
            convert.entity(entity, "entity"),
            convert.member(facing, "facing", Facing),
        )

    def set_angle(self, entity: Entity, angle: float) -> None:
        """Refused, unless 0, for a model with a mask."""
        raw.hitspark_world_set_angle(
            self._handle,
            convert.entity(entity, "entity"),
            convert.number(angle, "angle"),
        )

    def set_scale(self, entity: Entity, scale: float) -> None:
        """Refused, unless 1, for a model with a mask, and if a zone would reach too far."""
        raw.hitspark_world_set_scale(
            self._handle,
            convert.entity(entity, "entity"),
            convert.number(scale, "scale"),
        )

    def set_frame(self, entity: Entity, frame: int) -> None:
        """Holds a frame of the current animation, from 0, until the next is played. The swing
        goes on.
        """
        raw.hitspark_world_set_frame(
            self._handle,
            convert.entity(entity, "entity"),
            convert.int32(frame, "frame"),
        )

    def seek(self, entity: Entity, frame: int, ticks: int) -> None:
        """Goes to a frame of the current animation, `ticks` of the model's ticks into it, and
        plays on from there. The swing goes on.
        """
        raw.hitspark_world_seek(
            self._handle,
            convert.entity(entity, "entity"),
            convert.int32(frame, "frame"),
            convert.int32(ticks, "ticks"),
        )

    def set_pause(self, entity: Entity, ticks: int) -> None:
        """Delays its animation by `ticks` steps, up to 1,000,000, in place of any pause that it
        is in.
        """
        raw.hitspark_world_set_pause(
            self._handle,
            convert.entity(entity, "entity"),
            convert.int32(ticks, "ticks"),
        )

    def new_swing(self, entity: Entity) -> None:
        """Forgets what its attacks have hit, so that they can hit it again."""
        raw.hitspark_world_new_swing(self._handle, convert.entity(entity, "entity"))

    def set_zones(self, entity: Entity, zones: Sequence[Zone]) -> None:
        """Gives it up to 256 zones of its own, after those of its frame, until the next call.
        They are placed as its frame's are, and name its model's attacks. No masks.
        """
        items = convert.array(zones, "zones", raw.zone, write_zone)
        raw.hitspark_world_set_zones(
            self._handle,
            convert.entity(entity, "entity"),
            items,
            len(items),
        )

    def set_health(self, entity: Entity, health: int) -> None:
        """0 kills it, and more revives it. Raises its full health if need be."""
        raw.hitspark_world_set_health(
            self._handle,
            convert.entity(entity, "entity"),
            convert.int32(health, "health"),
        )

    def hurt(
        self,
        entity: Entity,
        damage: int = 0,
        *,
        type: str = "",
        attacker: Entity | None = None,
        user: int = 0,
    ) -> None:
        """Deals damage now, and the next step reports it. The dead and the invulnerable take
        none, and immunity is no help. Refused for a crowd.

        damage: Before offense and defense. Negative heals.
        type: As an attack's.
        attacker: Lends its offense if it is present, and is named in the events.
        user: Reaches the event.
        """
        out = raw.harm()
        out.damage = convert.int32(damage, "damage")
        out.type = convert.text(type, "type")
        out.attacker = convert.entity(attacker, "attacker")
        out.user = convert.int64(user, "user")
        raw.hitspark_world_hurt(self._handle, convert.entity(entity, "entity"), out)

    def set_immunity(self, entity: Entity, ticks: int) -> None:
        """It cannot be hit in the next `ticks` steps, up to 1,000,000."""
        raw.hitspark_world_set_immunity(
            self._handle,
            convert.entity(entity, "entity"),
            convert.int32(ticks, "ticks"),
        )

    def set_team(self, entity: Entity, team: int) -> None:
        """Replaces all that it took from its model about who hits whom."""
        raw.hitspark_world_set_team(
            self._handle,
            convert.entity(entity, "entity"),
            convert.int32(team, "team"),
        )

    def set_owner(self, entity: Entity, owner: Entity | None) -> None:
        """It never hits its owner. None takes that away."""
        raw.hitspark_world_set_owner(
            self._handle,
            convert.entity(entity, "entity"),
            convert.entity(owner, "owner"),
        )

    def set_key(self, entity: Entity, key: int) -> None:
        """See `World.spawn`."""
        raw.hitspark_world_set_key(
            self._handle,
            convert.entity(entity, "entity"),
            convert.uint32(key, "key"),
        )

    def set_user(self, entity: Entity, user: int) -> None:
        """See `World.spawn`."""
        raw.hitspark_world_set_user(
            self._handle,
            convert.entity(entity, "entity"),
            convert.uint64(user, "user"),
        )

    def snapshot_size(self) -> int:
        """The bytes that saving would write now."""
        result: int = raw.hitspark_world_snapshot_size(self._handle)
        return result

    def hash(self) -> int:
        """For finding desyncs. It leaves out ids and `user`, so peers that give the same keys
        agree whatever order they spawned in. Comparable within one simulation version.
        """
        result: int = raw.hitspark_world_hash(self._handle)
        return result

    def record_normals(self, on: bool) -> None:
        """Whether proposals and the events of contacts have a normal. Off at first, as it costs
        time for each.
        """
        raw.hitspark_world_record_normals(self._handle, on)

    @property
    def tick(self) -> int:
        """The number of steps taken."""
        result: int = raw.hitspark_world_tick(self._handle)
        return result

    def find_at(self, position: Coordinates, filter: Filter | None = None) -> list[Found]:
        """What covers the point."""
        result = raw.hitspark_world_find_at(
            self._handle,
            *convert.coordinates(position, "position"),
            None if filter is None else write_filter(filter, "filter"),
        )
        return [read_found(item, self._lease) for item in convert.items(result)]

    def find_in(self, collider: Collider | ShapeLike, filter: Filter | None = None) -> list[Found]:
        """What the shape touches, along its motion if it has one."""
        result = raw.hitspark_world_find_in(
            self._handle,
            write_collider(collider, "collider"),
            None if filter is None else write_filter(filter, "filter"),
        )
        return [read_found(item, self._lease) for item in convert.items(result)]

    def find_along(self, ray: Ray, filter: Filter | None = None) -> list[Found]:
        """What the ray or beam meets."""
        result = raw.hitspark_world_find_along(
            self._handle,
            write_ray(ray, "ray"),
            None if filter is None else write_filter(filter, "filter"),
        )
        return [read_found(item, self._lease) for item in convert.items(result)]

    def find_first(self, ray: Ray, filter: Filter | None = None) -> Found | None:
        """The first thing that it meets, or None."""
        result = raw.hitspark_world_find_first(
            self._handle,
            write_ray(ray, "ray"),
            None if filter is None else write_filter(filter, "filter"),
        )
        return read_found(result[0], self._lease) if result else None

    def find_nearest(self, position: Coordinates, filter: Filter | None = None) -> Found | None:
        """The one whose position is nearest, of those whose frame has a zone of the filter's
        role, or None.
        """
        result = raw.hitspark_world_find_nearest(
            self._handle,
            *convert.coordinates(position, "position"),
            None if filter is None else write_filter(filter, "filter"),
        )
        return read_found(result[0], self._lease) if result else None

    def find_at_each(
        self,
        points: Sequence[Coordinates],
        filter: Filter | None = None,
    ) -> list[Found]:
        """`find_at` for many at once. A find's `query` is its index."""
        items = convert.array(points, "points", raw.vec, convert.vec)
        result = raw.hitspark_world_find_at_each(
            self._handle,
            items,
            len(items),
            None if filter is None else write_filter(filter, "filter"),
            self._finds,
        )
        return [read_found(item, self._lease) for item in convert.items(result)]

    def find_in_each(
        self,
        colliders: Sequence[Collider | ShapeLike],
        filter: Filter | None = None,
    ) -> list[Found]:
        """`find_in` for many at once. A find's `query` is its index."""
        items = convert.array(colliders, "colliders", raw.collider, write_collider)
        result = raw.hitspark_world_find_in_each(
            self._handle,
            items,
            len(items),
            None if filter is None else write_filter(filter, "filter"),
            self._finds,
        )
        return [read_found(item, self._lease) for item in convert.items(result)]

    def find_along_each(self, rays: Sequence[Ray], filter: Filter | None = None) -> list[Found]:
        """`find_along` for many at once. A find's `query` is its index."""
        items = convert.array(rays, "rays", raw.ray, write_ray)
        result = raw.hitspark_world_find_along_each(
            self._handle,
            items,
            len(items),
            None if filter is None else write_filter(filter, "filter"),
            self._finds,
        )
        return [read_found(item, self._lease) for item in convert.items(result)]

    def find_first_each(self, rays: Sequence[Ray], filter: Filter | None = None) -> list[Found]:
        """`find_first` for many at once. A find's `query` is its index."""
        items = convert.array(rays, "rays", raw.ray, write_ray)
        result = raw.hitspark_world_find_first_each(
            self._handle,
            items,
            len(items),
            None if filter is None else write_filter(filter, "filter"),
            self._finds,
        )
        return [read_found(item, self._lease) for item in convert.items(result)]

    def find_nearest_each(
        self,
        points: Sequence[Coordinates],
        filter: Filter | None = None,
    ) -> list[Found]:
        """`find_nearest` for many at once. A find's `query` is its index."""
        items = convert.array(points, "points", raw.vec, convert.vec)
        result = raw.hitspark_world_find_nearest_each(
            self._handle,
            items,
            len(items),
            None if filter is None else write_filter(filter, "filter"),
            self._finds,
        )
        return [read_found(item, self._lease) for item in convert.items(result)]

    def record_zones(self, on: bool) -> None:
        """Whether steps keep their zones. Off at first, as it costs time for every zone."""
        raw.hitspark_world_record_zones(self._handle, on)


def overlaps(a: Collider | ShapeLike, b: Collider | ShapeLike) -> bool:
    """Whether the two share a point. Touching counts, on every axis; 1/256 px apart is a
    miss.
    """
    result: bool = raw.hitspark_overlaps(write_collider(a, "a"), write_collider(b, "b"))
    return result


def contact(a: Collider | ShapeLike, b: Collider | ShapeLike) -> Vec | None:
    """Where the two touch, or None."""
    out = raw.vec()
    result = raw.hitspark_contact(write_collider(a, "a"), write_collider(b, "b"), out)
    return convert.read_vec(out) if result else None


def sweep(a: Collider | ShapeLike, b: Collider | ShapeLike) -> Impact | None:
    """The first touch as each travels its `motion`, ending where it stands, or None."""
    out = raw.impact()
    result = raw.hitspark_sweep(write_collider(a, "a"), write_collider(b, "b"), out)
    return read_impact(out, NO_LEASE) if result else None


def separation(a: Collider | ShapeLike, b: Collider | ShapeLike) -> Separation | None:
    """The shortest move of `a` on x and y that parts them, or None if they are apart."""
    out = raw.separation_result()
    result = raw.hitspark_separation(write_collider(a, "a"), write_collider(b, "b"), out)
    return read_separation_result(out, NO_LEASE) if result else None


def contact_normal(a: Collider | ShapeLike, b: Collider | ShapeLike) -> Vec | None:
    """The normal where the two touch, from `b` toward `a`, or None."""
    out = raw.vec()
    result = raw.hitspark_contact_normal(write_collider(a, "a"), write_collider(b, "b"), out)
    return convert.read_vec(out) if result else None


def sweep_normal(a: Collider | ShapeLike, b: Collider | ShapeLike) -> Vec | None:
    """The normal at the first touch of a sweep, from `b` toward `a`, or None."""
    out = raw.vec()
    result = raw.hitspark_sweep_normal(write_collider(a, "a"), write_collider(b, "b"), out)
    return convert.read_vec(out) if result else None


def mul_div(a: float, b: float, c: float) -> float:
    """`a * b / c` with one rounding, and no overflow on the way."""
    result: float = raw.hitspark_mul_div(
        convert.number(a, "a"),
        convert.number(b, "b"),
        convert.number(c, "c"),
    )
    return result


def sqrt(value: float) -> float:
    """Fails for a negative number."""
    result: float = raw.hitspark_sqrt(convert.number(value, "value"))
    return result


def sin(degrees: float, length: float = 1) -> float:
    """`length` times the sine, rounded once. Exact at quarter turns."""
    result: float = raw.hitspark_sin(
        convert.number(degrees, "degrees"),
        convert.number(length, "length"),
    )
    return result


def cos(degrees: float, length: float = 1) -> float:
    """`length` times the cosine, in the same way."""
    result: float = raw.hitspark_cos(
        convert.number(degrees, "degrees"),
        convert.number(length, "length"),
    )
    return result


def atan2(y: float, x: float) -> float:
    """The angle of (x, y) in degrees, clockwise on screen from +x, from -180 to 180; 0 for
    (0, 0).
    """
    result: float = raw.hitspark_atan2(convert.number(y, "y"), convert.number(x, "x"))
    return result


def normal_dot(normal: Coordinates, motion: Coordinates) -> float:
    """How far `motion` goes along the normal: negative for a motion into the surface."""
    result: float = raw.hitspark_normal_dot(
        convert.vec(normal, "normal"),
        convert.vec(motion, "motion"),
    )
    return result


def normal_reflect(normal: Coordinates, motion: Coordinates) -> Vec:
    """`motion` after a bounce: its part along the normal is reversed."""
    result = raw.hitspark_normal_reflect(
        convert.vec(normal, "normal"),
        convert.vec(motion, "motion"),
    )
    return convert.read_vec(result)


def normal_times(normal: Coordinates, length: float) -> Vec:
    """A displacement of this length along the normal."""
    result = raw.hitspark_normal_times(
        convert.vec(normal, "normal"),
        convert.number(length, "length"),
    )
    return convert.read_vec(result)


def entity_slot(entity: Entity) -> int:
    """A small number that no other present entity has: fit to index an array."""
    result: int = raw.hitspark_entity_slot(convert.entity(entity, "entity"))
    return result


def snapshot_bound(entities: int, remembered_hits: int) -> int:
    """Bytes enough for any world that has never held more than `entities` at once, and
    remembers at most `remembered_hits` hits and touches. It leaves out entities' own
    zones, trails, changed tiles, and calls of World.hurt since the last step.
    """
    result: int = raw.hitspark_snapshot_bound(
        convert.size(entities, "entities"),
        convert.size(remembered_hits, "remembered_hits"),
    )
    return result


def version() -> str:
    """The release, as "major.minor.patch"."""
    result = raw.hitspark_version()
    return convert.decode(result)


def simulation_version() -> int:
    """Netplay peers with the same number get the same events and hashes from the same calls."""
    result: int = raw.hitspark_simulation_version()
    return result


def instruction_set() -> str:
    """The vector instructions in use, such as "AVX2", or "portable" for none."""
    result = raw.hitspark_instruction_set()
    return convert.decode(result)
