"""What each C type and comment becomes."""

import re
from typing import NamedTuple

from ..api import Api, parse_type
from .text import camel, members, short


class Codec(NamedTuple):
    """How values of a C type cross. In the code, {0} is the value and {1} its name for errors."""

    given: str  # The annotation of what a game gives.
    write: str
    returned: str = ""
    read: str = "{0}"
    zero: str = ""


def _vector(name: str) -> Codec:
    return Codec("Coordinates", f"convert.{name}({{0}}, {{1}})", camel(name),
                 f"convert.read_{name}({{0}})", camel(name) + "()")


CODECS = {
    **{name: _vector(name) for name in ("vec", "point", "depth")},
    "bool": Codec("bool", "{0}", "bool", zero="False"),
    "double": Codec("float", "convert.number({0}, {1})", "float", zero="0"),
    "char": Codec("str", "convert.text({0}, {1})", "str", "convert.decode({0})", '""'),
    "shape": Codec("ShapeLike", "write_shape({0}, {1})", "Shape", "read_shape({0}, lease)"),
    "collider": Codec("Collider | ShapeLike", "write_collider({0}, {1})"),
    "teams": Codec("Collection[int]", "convert.teams({0}, {1})"),
    "entity": Codec("Entity | None", "convert.entity({0}, {1})", "Entity | None", "{0} or None",
                    "None"),
    "model_id": Codec("ModelId", "convert.uint32({0}, {1})", "ModelId", "ModelId({0})"),
    "found": Codec("Found | Entity", "convert.found({0}, {1})", "Found", "read_found({0}, lease)"),
}

ZERO_FOR_NONE = re.compile(r"\b0(?= (takes|chooses|gives|for a solid of|after hitspark))")
ABOUT_MEMORY = re.compile(r"\blives?\b.* (as long|until)|has_|NULL|allocate|Destroy|static")


class Types:
    def __init__(self, api: Api) -> None:
        self.aliases = {short(alias["name"]): alias for alias in api["aliases"]}
        self.structs = {short(struct["name"]): struct for struct in api["structs"]}
        self.handles = [short(handle["name"]) for handle in api["handles"]]
        self.enums = {name: alias for name, alias in self.aliases.items() if alias["values"]}
        self.constants = {"HITSPARK_NO_MEMBER": "None", "HITSPARK_NO_HEALTH": "None"}
        for name, alias in self.enums.items():
            self.constants |= {c: f"{camel(name)}.{own}" for c, own in members(alias).items()}

    def prose(self, doc: str) -> str:
        """A comment in Python's terms, without its sentences about C's memory."""
        text = doc.replace("; never NULL", "").replace("or NULL", "or None")
        text = ZERO_FOR_NONE.sub("None", text).replace("a true 0", "0")
        sentences = re.split(r"(?<=\.) ", text)
        text = " ".join(each for each in sentences if not ABOUT_MEMORY.search(each))
        text = re.sub(r"HITSPARK_\w+", lambda c: self.constants.get(c[0], short(c[0])), text)
        text = re.sub(r"hitspark_entity_def\.\w+", "World.spawn", text)
        return re.sub(r"hitspark_(\w+)", lambda c: camel(c[1]) if c[1] in self.structs else c[1],
                      text.replace("hitspark_world_", "World."))

    def _scalar(self, name: str) -> str:
        return self.aliases[name]["type"] if name in self.aliases else name

    def ctype(self, text: str) -> str:
        base, pointers, _ = parse_type(text)
        name = short(base)
        if name in ("char", "void") and pointers:
            item, pointers = f"c_{name}_p", pointers - 1
        elif name in self.structs:
            item = name
        elif name in self.handles:
            item = "c_char"
        elif name == "void":
            item = "None"
        else:
            item = "c_" + re.sub(r"(\d)_t$", r"\1", self._scalar(name))
        return "POINTER(" * pointers + item + ")" * pointers

    def codec(self, text: str) -> Codec:
        name = short(parse_type(text).base)
        kind = camel(name)
        if name in CODECS:
            return CODECS[name]
        if name in self.handles:
            return Codec(kind, f"convert.instance({{0}}, {{1}}, {kind}Calls)._handle")
        if name in self.structs:
            return Codec(kind, f"write_{name}({{0}}, {{1}})", kind, f"read_{name}({{0}}, lease)",
                         kind + "()")
        if name in self.enums:
            names = {each["value"]: each["name"] for each in self.enums[name]["values"]}
            zero = "Role.BODY" if name == "role" else self.constants.get(names.get(0, ""), "")
            return Codec(kind, f"convert.member({{0}}, {{1}}, {kind})", kind, kind + "({0})", zero)
        check = self._scalar(name).removesuffix("_t")
        return Codec("int", f"convert.{check}({{0}}, {{1}})", "int", zero="0")

    def sequence(self, text: str, name: str, value: str) -> tuple[str, str]:
        """For a pointer with a count: its annotation, and the code that makes the array."""
        codec = self.codec(text)
        item = self.ctype(text).removeprefix("POINTER(").removesuffix(")")
        item = f"raw.{item}" if item in self.structs else f"ctypes.{item}"
        write = codec.write.partition("(")[0]
        return f"Sequence[{codec.given}]", f'convert.array({value}, "{name}", {item}, {write})'
