"""C's structs as dataclasses, with the code that writes and reads them."""

from ..api import Field, parse_type
from .text import Argument, Lines, camel, docstring, enclose, indented, safe, short
from .types import Types

# What a game gives, with the fields that it may give by position.
DEFINITIONS = {
    "collider": "shape", "attack": "name", "zone": "shape", "frame": "zones",
    "animation": "name frames", "factor": "type factor", "solid": "shape", "tile_kind": "solids",
    "tile_grid": "columns rows tile_width tile_height", "named_role": "name role",
    "load_options": "", "filter": "", "ray": "from to",
}
# The fields of these become arguments of the call that takes them.
SPREAD = {"model_def": "", "level_def": "grid tiles", "world_def": "", "entity_def": "model",
          "harm": "damage"}
REQUIRED = ["shape", "model", "from", "to"]

RESULTS = ["impact", "separation_result", "model_info", "animation_info", "note", "entity_info",
           "surface", "event", "found", "placed_zone", "pair"]
READ_BACK = ["attack", "zone", "tile_grid"]
EDITABLE = ["outcome", "damage", "knockdown", "attacker_pause", "target_pause", "immunity", "user"]


def _visible(types: Types, name: str) -> list[Field]:
    fields = types.structs[name]["fields"]
    hidden = {"reserved", *(f.get("count") for f in fields), *(f.get("flag") for f in fields)}
    return [field for field in fields if field["name"] not in hidden]


def _given_field(types: Types, field: Field, prefix: str) -> tuple[str, Lines]:
    label, codec, stated = safe(field["name"]), types.codec(field["type"]), field.get("default")
    kind, default, value = codec.given, str(stated or codec.zero), prefix + label
    lines = [f"out.{label} = " + codec.write.format(value, f'"{label}"')]
    if label.endswith("_folder"):
        kind, lines = "Path", [f'out.{label} = convert.path({value}, "{label}")']
    if "count" in field:
        (kind, code), default = types.sequence(field["type"], label, value), "()"
        lines = [f"items = {code}", f"out.{label}, out.{field['count']} = items, len(items)"]
    if "flag" in field:
        lines.append(f"out.{field['flag']} = True")
    if field["name"] in REQUIRED:
        return f"{label}: {kind}", lines
    # C refuses a `knockdown` in an offense, even if it is the default.
    if "flag" in field and (stated is None or label == "knockdown"):
        default = ""
    if isinstance(stated, str) or not default:
        return f"{label}: {kind} | None = None", [f"if {value} is not None:", *indented(lines)]
    return f"{label}: {kind} = {default}", lines


def given(types: Types, name: str, prefix: str = "") -> tuple[list[Argument], Lines]:
    """The arguments that describe a struct, and the statements that put them into `out`."""
    positional = (DEFINITIONS | SPREAD)[name].split()
    arguments, body = [], [f"out = raw.{name}()"]
    for field in _visible(types, name):
        declaration, lines = _given_field(types, field, prefix)
        doc = types.prose(field["doc"])
        arguments.append(Argument(declaration, doc, field["name"] not in positional))
        body += lines
    return sorted(arguments, key=lambda argument: argument.keyword_only), body


def _returned(types: Types, name: str, field: Field, prefix: str = "item.") -> tuple[str, str]:
    """The annotation of a field of a result, and the code that reads it."""
    codec, value = types.codec(field["type"]), prefix + safe(field["name"])
    pointee = short(parse_type(field["type"]).base) if "*" in field["type"] else ""
    if pointee == "attack":
        return "Attack | None", f"convert.shared({value}, lease, read_attack)"
    if name in ("proposal", "placed_zone") and field["type"] == "hitspark_entity":
        return "Entity", f"Entity({value})"
    if field["name"].endswith("member"):
        return "int | None", f"convert.unless({value}, raw.NO_MEMBER)"
    if field["name"].endswith("health") and name != "model_info":
        return "int | None", f"convert.unless({value}, raw.NO_HEALTH)"
    code = codec.read.format(value + "[0]" if pointee in types.structs else value)
    if "flag" in field and name in RESULTS:
        return f"{codec.returned} | None", f"{code} if {prefix}{field['flag']} else None"
    return codec.returned, code


def _reader(types: Types, name: str) -> Lines:
    # Results come in numbers, and arguments by position are quicker.
    values = [("" if name in RESULTS else field["name"] + "=") + _returned(types, name, field)[1]
              for field in _visible(types, name)]
    return [f"def read_{name}(item: raw.{name}, lease: Lease) -> {camel(name)}:",
            *indented(enclose(f"return {camel(name)}(", values, ")", 1))]


def _dataclass(types: Types, name: str, options: str, arguments: list[Argument]) -> Lines:
    body = docstring(types.prose(types.structs[name]["doc"]))
    body += [""] * bool(body)
    for argument in arguments:
        if argument.keyword_only and "_: KW_ONLY" not in body:
            body.append("_: KW_ONLY")
        body += [argument.declaration, *docstring(argument.doc)]
    return [f"@dataclass({options})", f"class {camel(name)}:", *indented(body)]


def _definition(types: Types, name: str) -> list[Lines]:
    arguments, body = given(types, name, "value.")
    check = [f"convert.instance(value, name, {camel(name)})"]
    if name == "collider":
        check = ["if not isinstance(value, Collider):",
                 "    return raw.collider(write_shape(value, name))"]
    head = f"def write_{name}(value: {types.codec(name).given}, name: str) -> raw.{name}:"
    return [_dataclass(types, name, "frozen=True", arguments),
            [head, *indented([*check, *body, "return out"])]]


def _result(types: Types, name: str) -> Lines:
    fields = [Argument(f"{f['name']}: {_returned(types, name, f)[0]}", types.prose(f["doc"]))
              for f in _visible(types, name)]
    return _dataclass(types, name, "slots=True", fields)


def _proposal(types: Types) -> Lines:
    body = [*docstring(types.prose(types.structs["proposal"]["doc"])), "", "__slots__ = ()"]
    for field in _visible(types, "proposal"):
        name = field["name"]
        kind, code = _returned(types, "proposal", field, "self._item.")
        if code.startswith("self."):
            code = f"{kind}({code})"
        getter = [*docstring(types.prose(field["doc"])), f"return {code}"]
        body += ["", "@property", f"def {name}(self) -> {kind}:",
                 *indented([line.replace(", lease,", ", self._lease,") for line in getter])]
        if name in EDITABLE:
            write = types.codec(field["type"]).write.format("value", f'"{name}"')
            body += ["", f"@{name}.setter", f"def {name}(self, value: {kind}) -> None:",
                     f"    self._item.{name} = {write}"]
    return ["class Proposal(View):", *indented(body)]


def blocks(types: Types) -> list[Lines]:
    return [*(block for name in DEFINITIONS for block in _definition(types, name)),
            *(_result(types, name) for name in RESULTS),
            *(_reader(types, name) for name in RESULTS + READ_BACK if name != "pair"),
            _proposal(types)]
