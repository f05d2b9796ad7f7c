"""Deterministic hit detection for 2D and 2.5D action games."""

from ._calls import (
    atan2, contact, contact_normal, cos, entity_slot, instruction_set, mul_div, normal_dot,
    normal_reflect, normal_times, overlaps, separation, simulation_version, sin, snapshot_bound,
    sqrt, sweep, sweep_normal, version,
)
from ._crowd import Crowd
from ._detector import Detector
from ._enums import (
    Axes, ErrorCode, EventKind, Facing, Ground, Outcome, PixelZones, Role, Rules, SliceKeys, Solids,
    State,
)
from ._errors import Error, InvalidError, NotFoundError, StateError
from ._lists import Events, Pairs
from ._loaded import Level, Model
from ._mask import Mask, PixelRect
from ._raw import END_OF_TICK, FOREVER
from ._records import (
    Animation, AnimationInfo, Attack, Collider, EntityInfo, Event, Factor, Filter, Found, Frame,
    Impact, LoadOptions, ModelInfo, NamedRole, Note, Pair, PlacedZone, Proposal, Ray, Separation,
    Solid, Surface, TileGrid, TileKind, Zone,
)
from ._shapes import Box, Capsule, Circle, Polygon, Shape, ShapeLike
from ._values import Coordinates, Depth, Entity, ModelId, Point, Vec
from ._world import ALL_CATEGORIES, World

__all__ = [
    "ALL_CATEGORIES", "Animation", "AnimationInfo", "Attack", "Axes", "Box", "Capsule", "Circle",
    "Collider", "Coordinates", "Crowd", "Depth", "Detector", "END_OF_TICK", "Entity", "EntityInfo",
    "Error", "ErrorCode", "Event", "EventKind", "Events", "FOREVER", "Facing", "Factor", "Filter",
    "Found", "Frame", "Ground", "Impact", "InvalidError", "Level", "LoadOptions", "Mask", "Model",
    "ModelId", "ModelInfo", "NamedRole", "NotFoundError", "Note", "Outcome", "Pair", "Pairs",
    "PixelRect", "PixelZones", "PlacedZone", "Point", "Polygon", "Proposal", "Ray", "Role", "Rules",
    "Separation", "Shape", "ShapeLike", "SliceKeys", "Solid", "Solids", "State", "StateError",
    "Surface", "TileGrid", "TileKind", "Vec", "World", "Zone", "atan2", "contact", "contact_normal",
    "cos", "entity_slot", "instruction_set", "mul_div", "normal_dot", "normal_reflect",
    "normal_times", "overlaps", "separation", "simulation_version", "sin", "snapshot_bound", "sqrt",
    "sweep", "sweep_normal", "version",
]
