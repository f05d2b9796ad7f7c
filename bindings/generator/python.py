"""Python: the ctypes declarations, and all of the package that follows mechanically from them."""

import re

from .api import Api, Function, Struct
from .for_python import calls, records
from .for_python.text import Lines, camel, docstring, enclose, indented, members, module
from .for_python.text import safe, short
from .for_python.types import Types


def _fields(types: Types, struct: Struct) -> Lines:
    fields = []
    for field in struct["fields"]:
        length = f" * {field['length']['64']}" if "length" in field else ""
        fields.append(f'("{safe(field["name"])}", {types.ctype(field["type"])}{length})')
    return enclose(f"{short(struct['name'])}._fields_ = [", fields, "]")


def _prototype(types: Types, function: Function) -> Lines:
    name, returns = function["name"], function["returns"]
    kind = "Status" if returns["type"] == "hitspark_status" else types.ctype(returns["type"])
    if returns.get("ownership") == "owned":
        kind = "c_void_p"
    parameters = [types.ctype(parameter["type"]) for parameter in function["parameters"]]
    return enclose(f"{name} = declare(", [f'"{name}"', kind, *parameters], ")")


def _raw(types: Types, api: Api) -> str:
    bases = {"struct": "Structure", "union": "Union"}
    blocks = [
        [f"{short(each['name'])} = {each['value']}" for each in api["constants"]],
        *([f"class {name}({bases[each['kind']]}):", "    pass"]
          for name, each in types.structs.items()),
        [line for struct in api["structs"] for line in _fields(types, struct)],
        [line for function in api["functions"] for line in _prototype(types, function)],
    ]
    names = ["POINTER", *bases.values(), *set(re.findall(r"\bc_\w+", str(blocks)))]
    return module("The C API, for a 64-bit process. A call that fails raises an error.",
                  [{"ctypes": names}, "", "from ._library import Status, declare"], blocks)


def _enums(types: Types) -> str:
    blocks = []
    for name, alias in types.enums.items():
        body = docstring(types.prose(alias["doc"]))
        body += [""] * bool(body)
        for value, member in zip(alias["values"], members(alias).values()):
            body += [f"{member} = {value['value']}", *docstring(types.prose(value["doc"]))]
        base = "IntFlag" if alias["type"] == "uint32_t" else "IntEnum"
        blocks.append([f"class {camel(name)}({base}):", *indented(body)])
    return module("The enumerations.", ["from enum import IntEnum, IntFlag"], blocks)


def _typed(types: Types, doc: str, blocks: list[Lines], siblings: list[str]) -> str:
    standard = {"collections.abc": ["Collection", "Sequence"],
                "dataclasses": ["KW_ONLY", "dataclass"]}
    own = {
        "._enums": [camel(name) for name in types.enums],
        "._native": ["Handle", "Lease", "Native", "NO_LEASE", "View"],
        "._records": siblings,
        "._shapes": ["Shape", "ShapeLike", "read_shape", "write_shape"],
        "._values": ["Coordinates", "Depth", "Entity", "ModelId", "Path", "Point", "Vec"],
    }
    typing = ["from typing import TYPE_CHECKING"] if siblings else []
    later = ["", "if TYPE_CHECKING:", "    from ._loaded import Model"] if siblings else []
    first = ["from __future__ import annotations", "", "import ctypes"]
    modules = ["", "from . import _convert as convert", "from . import _raw as raw"]
    return module(doc, [*first, standard, *typing, *modules, own, *later], blocks)


def outputs(api: Api) -> dict[str, str]:
    types = Types(api)
    record_blocks = records.blocks(types)
    defined = re.findall(r"^(?:class|def) (\w+)", "\n".join(sum(record_blocks, [])), re.MULTILINE)
    files = {
        "_raw": _raw(types, api),
        "_enums": _enums(types),
        "_records": _typed(types, "What a game gives, and what it gets back.", record_blocks, []),
        "_calls": _typed(types, "The calls that only convert and pass on.",
                         calls.blocks(types, api["functions"]), defined),
    }
    return {f"bindings/python/hitspark/{name}.py": text for name, text in files.items()}
