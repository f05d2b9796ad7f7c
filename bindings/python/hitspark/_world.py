"""The parts of a world that hold memory, or that Python says in its own way."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any

from . import _convert as convert
from . import _raw as raw
from ._buffers import Buffer, view_of
from ._calls import WorldCalls
from ._crowd import Crowd
from ._enums import State
from ._errors import NotFoundError
from ._lists import Events
from ._loaded import Level, Model
from ._native import Closable, Handle, Lease
from ._records import Collider, EntityInfo, PlacedZone, Proposal
from ._records import read_entity_info, read_placed_zone, write_collider
from ._shapes import ShapeLike
from ._values import Entity, ModelId

ALL_CATEGORIES = 2**32 - 1


class World(WorldCalls, Closable):
    """Entities, animation, teams, hit memory, damage, levels, queries and snapshots.

    `world[entity]` is a copy of an entity's state, and `entity in world` says if it is present.
    """

    def _own(self, address: int, destroy: Callable[[Handle], None]) -> None:
        super()._own(address, destroy)
        self._finds = Handle.own(raw.hitspark_finds_create(), raw.hitspark_finds_destroy)
        self._crowds: dict[Entity, Crowd] = {}  # The library reads their arrays until it steps.
        self._events = self._proposals = self._zones = Lease(None)

    def close(self) -> None:
        super().close()
        for lease in self._events, self._proposals, self._zones:
            lease.end("the World is closed")
        self._crowds.clear()

    # The stage

    def model(self, model: ModelId) -> Model:
        """The model as it was added or replaced, without its notes."""
        made = raw.hitspark_world_model(self._handle, convert.uint32(model, "model"))
        return Model._adopt(made, raw.hitspark_model_destroy)

    def set_level(self, level: Level | None) -> None:
        """Replaces its level, and forgets all changes to the tiles. None takes it away."""
        handle = None if level is None else convert.instance(level, "level", Level)._handle
        raw.hitspark_world_set_level(self._handle, handle)

    def level(self) -> Level | None:
        """The level as it was set, without the changes or its notes."""
        made = raw.hitspark_world_level(self._handle)
        return Level._adopt(made, raw.hitspark_level_destroy) if made else None

    def carve(self, shape: Collider | ShapeLike, solids: int = ALL_CATEGORIES) -> int:
        """Empties the cells that the shape overlaps, and returns how many.

        It spares those whose tile has no solid of the categories `solids`.
        """
        collider, categories = write_collider(shape, "shape"), convert.uint32(solids, "solids")
        return int(raw.hitspark_world_carve(self._handle, collider, categories))

    # Entities

    def __getitem__(self, entity: Entity) -> EntityInfo:
        info = raw.entity_info()
        raw.hitspark_world_get(self._handle, convert.entity(entity, "entity"), info)
        return read_entity_info(info, self._lease)

    def get(self, entity: Entity | None) -> EntityInfo | None:
        """A copy of its state, or None if it is gone."""
        try:
            return None if entity is None else self[entity]
        except NotFoundError:
            return None

    def __contains__(self, entity: Entity | None) -> bool:
        return self.get(entity) is not None

    def __iter__(self) -> Iterator[Entity]:
        return iter(self.entities())

    def play(self, entity: Entity, animation: str | int) -> None:
        """Starts an animation, by name or index, from its first frame, and with it a new swing."""
        who = self._handle, convert.entity(entity, "entity")
        if isinstance(animation, str):
            raw.hitspark_world_play(*who, convert.text(animation, "animation"))
        else:
            raw.hitspark_world_play_index(*who, convert.int32(animation, "animation"))

    def set_length(self, entity: Entity, length: float | None) -> None:
        """For the zones that stretch. None gives them their own length again."""
        who = self._handle, convert.entity(entity, "entity")
        if length is None:
            raw.hitspark_world_reset_length(*who)
        else:
            raw.hitspark_world_set_length(*who, convert.number(length, "length"))

    def set_hits(self, entity: Entity, hits: Collection[int] | None) -> None:
        """The teams that it hits. None returns it to its model's `hits`, or to the team table."""
        who = self._handle, convert.entity(entity, "entity")
        if hits is None:
            raw.hitspark_world_reset_hits(*who)
        else:
            raw.hitspark_world_set_hits(*who, convert.teams(hits, "hits"))

    def set_state(self, entity: Entity, state: State, on: bool) -> None:
        """Sets or clears one or more states."""
        who = self._handle, convert.entity(entity, "entity")
        raw.hitspark_world_set_states(*who, convert.uint32(state, "state"), on)

    def update(self, entities: Iterable[Entity], values: Crowd) -> None:
        """Moves many entities in one call: member i of `values` belongs to the i-th of `entities`.

        Reads `x`, `y`, `z` (0 if left out) and, if given, `facing` and `frame`.
        """
        ids = array("Q", iter(entities))
        if len(ids) != convert.instance(values, "values", Crowd).count:
            raise ValueError(f"there are {len(ids)} entities for {values.count} members")
        first = (ctypes.c_uint64 * len(ids)).from_buffer(ids)
        raw.hitspark_world_update(self._handle, first, values._struct)

    def set_crowd(self, entity: Entity, members: Crowd) -> None:
        """Hands over the members of an entity spawned with `crowd`, for one step.

        The count is taken now. The arrays are read in place, by queries and by that step.
        """
        struct = convert.instance(members, "members", Crowd)._struct
        raw.hitspark_world_set_crowd(self._handle, convert.entity(entity, "entity"), struct)
        self._crowds[entity] = members

    # The step

    def step(self) -> Events:
        """One tick: push, detect, resolve, report, advance animations."""
        return self._stepped(raw.hitspark_world_step(self._handle))

    def begin_step(self) -> list[Proposal]:
        """The first half of a step: what would happen, ordered by attacker and target.

        The game may edit the proposals, read the world and query it, but not change it.
        """
        proposed = raw.hitspark_world_begin_step(self._handle)
        self._proposals = Lease(self._handle)
        return [Proposal(item, self._proposals) for item in convert.items(proposed)]

    def finish_step(self) -> Events:
        """The second half. If it refuses an edit, mend the proposal and call again."""
        return self._stepped(raw.hitspark_world_finish_step(self._handle))

    def _stepped(self, events: Any) -> Events:
        self._events.end("these events are of an earlier step; list(events) makes a copy to keep")
        self._proposals.end("this proposal's step is finished")
        self._crowds.clear()
        self._events = Lease(self._handle)
        return Events(events, self._events)

    def zones(self) -> list[PlacedZone]:
        """The zones that the last step tested, after `record_zones`, for a debug overlay.

        A mask among them can be read until this is called again.
        """
        self._zones.end("this mask is from an earlier call of World.zones")
        self._zones = Lease(self._handle)
        placed = raw.hitspark_world_zones(self._handle)
        return [read_placed_zone(item, self._zones) for item in convert.items(placed)]

    # Rollback

    def save(self) -> bytes:
        """A snapshot: all of the state but the models, the level and the crowds' arrays."""
        buffer = ctypes.create_string_buffer(self.snapshot_size())
        written = raw.hitspark_world_save(self._handle, buffer, len(buffer))
        return buffer.raw[:written]

    def restore(self, snapshot: Buffer) -> None:
        """Goes back to a snapshot, from any language or platform. A damaged one is refused.

        The world must have the same options and level, and begin with the same models.
        """
        content = view_of(snapshot, "snapshot").tobytes()
        raw.hitspark_world_restore(self._handle, content, len(content))
        self._crowds.clear()
