"""The C API as data: the schema of bindings/api.json.

A language's module has `outputs(api)`, which returns the text of each file that it makes, by its
path from the top of the repository.
"""

import json
import re
from typing import Literal, NamedTuple, NotRequired, TypedDict, cast

# A number that depends on the width of a pointer. "32" is for WebAssembly, ARM and Windows, which
# align a double to 8 bytes.
ByWidth = TypedDict("ByWidth", {"32": int, "64": int})


class Constant(TypedDict):
    name: str
    value: int
    doc: str


class Alias(TypedDict):
    """An integer type with a name. With `values` it is an enumeration, or a set of flags."""

    name: str
    type: str
    doc: str
    values: list[Constant]


class Handle(TypedDict):
    """An object that is known only by its address."""

    name: str
    destroy: str
    doc: str


class Field(TypedDict):
    name: str
    type: str
    offset: ByWidth
    size: ByWidth
    # The number of items, if the field is an array of `type`.
    length: NotRequired[ByWidth]
    # The field that counts the items which this one points to.
    count: NotRequired[str]
    # What a zero stands for: a number, or words where it depends on something else.
    default: NotRequired[int | str]
    # The field to set where a zero is meant as zero.
    flag: NotRequired[str]
    doc: str


class Struct(TypedDict):
    """One that the header leaves unnamed is named after the field that holds it."""

    name: str
    kind: Literal["struct", "union"]
    size: ByWidth
    doc: str
    fields: list[Field]


class Parameter(TypedDict):
    name: str
    type: str
    # The parameter that counts the items which this one points to.
    count: NotRequired[str]
    # For a pointer. The call reads what is "borrowed", fills what is "written", destroys what is
    # "consumed", and goes on reading the arrays in what is "retained" for as long as `doc` says.
    ownership: NotRequired[Literal["borrowed", "written", "consumed", "retained"]]


class Returned(TypedDict):
    type: str
    # The caller must destroy what is "owned". What is "borrowed" lives as long as `doc` says.
    ownership: NotRequired[Literal["owned", "borrowed"]]


class Function(TypedDict):
    name: str
    returns: Returned
    parameters: list[Parameter]
    doc: str


class Api(TypedDict):
    """A struct comes after those that it holds."""

    constants: list[Constant]
    aliases: list[Alias]
    handles: list[Handle]
    structs: list[Struct]
    functions: list[Function]


class Type(NamedTuple):
    """`const char *const *` is Type("char", 2, True)."""

    base: str
    pointers: int
    const: bool


def parse_type(text: str) -> Type:
    words = re.findall(r"\w+", text)
    base = next(word for word in words if word != "const")
    return Type(base, text.count("*"), words[0] == "const")


def load(text: str) -> Api:
    return cast(Api, json.loads(text))


def dump(api: Api) -> str:
    """JSON with a line for each field, value and parameter, so that a change reads well."""

    def lines(value: object, indent: str) -> str:
        inner = indent + "  "
        if isinstance(value, list) and value:
            items = ",\n".join(inner + lines(item, inner) for item in value)
            return f"[\n{items}\n{indent}]"
        if isinstance(value, dict):
            pairs = (f'"{key}": {lines(item, indent)}' for key, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        return json.dumps(value)

    return lines(api, "") + "\n"
