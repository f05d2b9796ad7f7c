"""C's functions as typed functions and methods."""

import re

from ..api import Function, Parameter, parse_type
from . import records
from .text import Argument, Lines, camel, docstring, enclose, indented, short
from .types import Types

OWNERS = ["model", "level", "world"]
PROPERTIES = {"model_get": "info", "model_notes": "notes", "level_notes": "notes",
              "level_grid": "grid", "level_fingerprint": "fingerprint", "world_tick": "tick"}
TAKE_NO_ENTITY = ["world_alive", "world_user"]

# These are written by hand over the raw layer, or give way to exceptions and the collector.
BY_HAND = re.compile(r"""
    last_error | box | circle | capsule | polygon | pixels | .*_destroy
  | (mask|detect|finds|level_from).* | (model|level)_(load|read|write)
  | world_(model|level|set_level|carve|get|update|set_crowd|save|restore|zones|set_states)
  | world_(.*step|.*first_error|play.*|(re)?set_(length|hits))""", re.VERBOSE)

# Where C's comment speaks of writing through a pointer, or leans on its neighbour.
REWORDED = {
    "contact": "Where the two touch, or None.",
    "sweep": "The first touch as each travels its `motion`, ending where it stands, or None.",
    "separation": "The shortest move of `a` on x and y that parts them, or None if they are apart.",
    "contact_normal": "The normal where the two touch, from `b` toward `a`, or None.",
    "sweep_normal": "The normal at the first touch of a sweep, from `b` toward `a`, or None.",
    "model_find_animation": "Describes an animation by its name, whose case need not match.",
    "level_notes": "The notes from loading the level.",
    "world_set_owner": "It never hits its owner. None takes that away.",
    **{f"world_find_{kind}_each": f"`find_{kind}` for many at once. A find's `query` is its index."
       for kind in ("at", "in", "along", "first", "nearest")},
}

# What goes into the signature, the statements that prepare the call, and the values to pass.
Passing = tuple[list[Argument], Lines, Lines]


def _parameter(types: Types, call: str, parameter: Parameter) -> Passing:
    name, text = parameter["name"], parameter["type"]
    base = short(parse_type(text).base)
    if base in records.SPREAD:
        return *records.given(types, base), ["out"]
    if base == "finds":
        return [], [], ["self._finds"]
    if parameter.get("ownership") == "written":
        return [], [f"out = raw.{base}()"], ["out"]
    if "count" in parameter:
        kind, code = types.sequence(text, name, name)
        return [Argument(f"{name}: {kind}")], [f"items = {code}"], ["items", "len(items)"]
    codec = types.codec(text)
    kind, code = codec.given, codec.write.format(name, f'"{name}"')
    if base == "filter":
        kind, code = "Filter | None = None", f"None if filter is None else {code}"
    elif name == "entity" and call not in TAKE_NO_ENTITY:
        kind = "Entity"
    elif name == "length" and call in ("sin", "cos"):
        kind += " = 1"
    return [Argument(f"{name}: {kind}")], [], [code]


def _parameters(types: Types, call: str, given: list[Parameter]) -> Passing:
    arguments, body, values = list[Argument](), Lines(), Lines()
    position = ["x", "y", "z"] if any(each["name"] == "z" for each in given) else []
    merged = position + [each.get("count", "") for each in given]
    for parameter in given:
        if position and parameter["name"] == "x":
            arguments.append(Argument("position: Coordinates"))
            values.append('*convert.coordinates(position, "position")')
        elif parameter["name"] not in merged:
            more, statements, passed = _parameter(types, call, parameter)
            arguments, body, values = arguments + more, body + statements, values + passed
    return arguments, body, values


def _outcome(types: Types, function: Function) -> tuple[str, str]:
    """The annotation of what a call gives, and the code that makes that from `result` or `out`."""
    base, pointers, _ = parse_type(function["returns"]["type"])
    name = short(base)
    written = [each for each in function["parameters"] if each.get("ownership") == "written"]
    codec = types.codec(written[0]["type"] if written else base)
    if written and name != "bool":
        return codec.returned, codec.read.format("out")
    if written or (pointers and name in types.structs):
        code = codec.read.format("out" if written else "result[0]")
        return f"{codec.returned} | None", f"{code} if result else None"
    if name == "status" or name in types.handles:
        return "None", ""
    if name == "entity":
        return "Entity", "Entity(result)"
    if name == "entity_list":
        return "list[Entity]", "convert.items(result)"
    if name.endswith("_list"):
        codec = types.codec(types.structs[name]["fields"][0]["type"])
        code = codec.read.format("item")
        return f"list[{codec.returned}]", f"[{code} for item in convert.items(result)]"
    return codec.returned, codec.read.format("result")


def _function(types: Types, function: Function, owner: str) -> Lines:
    call = short(function["name"])
    creates = call == owner + "_create"
    own = ["self._handle"] if owner and not creates else []
    arguments, body, values = _parameters(types, call, function["parameters"][len(own):])
    kind, code = _outcome(types, function)

    target = "result = " if "result" in code.replace("_result", "") or creates else ""
    if code == "result":
        target = f"result: {kind} = "
    body += enclose(f"{target}raw.hitspark_{call}(", own + values, ")", 2)
    if creates:
        body.append(f"self._own(result, raw.hitspark_{owner}_destroy)")
    elif code:
        body.append("return " + code.replace("lease", "self._lease" if owner else "NO_LEASE"))

    signature = ["self"] * bool(owner)
    for argument in arguments:
        signature += ["*"] * (argument.keyword_only and "*" not in signature)
        signature.append(argument.declaration)
    name = "__init__" if creates else PROPERTIES.get(call, call.removeprefix(owner + "_"))
    notes = [f"{each.declaration.split(':')[0]}: {each.doc}" for each in arguments if each.doc]
    doc = docstring(REWORDED.get(call) or types.prose(function["doc"]), notes)
    return [*["@property"] * (call in PROPERTIES),
            *enclose(f"def {name}(", signature, f") -> {kind}:", 1), *indented(doc + body)]


def blocks(types: Types, functions: list[Function]) -> list[Lines]:
    classes = {owner: [f"class {camel(owner)}Calls(Native):"] for owner in OWNERS}
    classes["world"] += ["    _finds: Handle", ""]
    free = []
    for function in functions:
        call = short(function["name"])
        owner = call.split("_")[0]
        if BY_HAND.fullmatch(call):
            continue
        if owner in OWNERS:
            classes[owner] += [*indented(_function(types, function, owner)), ""]
        else:
            free.append(_function(types, function, ""))
    return [*(lines[:-1] for lines in classes.values()), *free]
