"""How each C value crosses into JavaScript: its name, its type, and the code that converts it.
The files that this module makes are the enums and constants."""

import re
import textwrap
from itertools import filterfalse
from typing import NamedTuple

from .api import Alias, Api, parse_type

FOLDER = "bindings/javascript/src/generated"
HEADING = "// Made from bindings/api.json by bindings/generate. Do not edit."

# Where each namespace of the generated code comes from.
MODULES = {"check": "../check", "memory": "../memory", "values": "../values",
           "errors": "../errors", "shapes": "../shapes", "columns": "../columns",
           "enums": "./enums", "structs": "./structs"}
CLASSES = {"Mask": "../mask", "Model": "../model", "Level": "../level", "World": "../world"}
HANDLES = "import { Handle, type Loan } from '../handle.js';"

# Marks a sentence of a C comment that is about pointers or lifetimes.
ONLY_C = re.compile(r"NULL|has_|\b(lives?|valid) (as|until)|They live|allocate|[Dd]estroy"
                    r"|is static")

# A C header has no type of its own for a set of categories.
CATEGORIES = {"categories", "meets", "meets_solids", "solids"}
RENAMED_ENUMS = {"hitspark_status": "ErrorCode", "hitspark_states": "State"}


class Value(NamedTuple):
    """In `to_c`, {0} is the value and {1} its quoted name. In `from_c`, {0} is the C value."""

    given: str
    returned: str
    storage: str  # The suffix of memory.get and memory.set.
    to_c: str
    from_c: str = "{0}"


def short(name: str) -> str:
    return name.removeprefix("hitspark_")


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in short(name.lower()).split("_"))


def camel(name: str) -> str:
    return pascal(name)[0].lower() + pascal(name)[1:]


def enum_name(alias: Alias) -> str:
    return RENAMED_ENUMS.get(alias["name"], pascal(alias["name"]))


def member_name(alias: Alias, constant: str) -> str:
    """HITSPARK_KEYS_EXACT, of hitspark_slice_keys, is `exact`."""
    shared = {value["name"].split("_")[1] for value in alias["values"]}
    return camel(constant.split("_", 2 if len(shared) == 1 else 1)[-1])


def integer(storage: str, typed: str = "number") -> Value:
    from_c = "values.exact({0})" if storage.endswith("64") else "{0}"
    return Value(typed, typed, storage, f"check.{storage.lower()}({{1}}, {{0}})", from_c)


def bits(count: int) -> Value:
    storage, cast = ("Bits64", "{}") if count == 64 else ("U32", "Number({})")
    to_c = cast.format(f"values.toBits({{1}}, {{0}}, {count})")
    return Value("readonly number[]", "number[]", storage, to_c, "values.fromBits({0})")


PLAIN = {
    "double": Value("number", "number", "F64", "check.number({1}, {0})"),
    "bool": Value("boolean", "boolean", "U8", "Number(check.boolean({1}, {0}))", "{0} !== 0"),
    "const char *": Value("string", "string", "U32", "memory.putText(check.text({1}, {0}))",
                          "memory.getText({0})"),
    "uint8_t": integer("U8"), "uint16_t": integer("U16"), "uint32_t": integer("U32"),
    "int32_t": integer("I32"), "int64_t": integer("I64"), "uint64_t": integer("U64"),
    "size_t": integer("U32"), "hitspark_tile": integer("U16"), "hitspark_teams": bits(64),
    "hitspark_entity": integer("U64", "values.Entity"),
    "hitspark_model_id": integer("U32", "values.ModelId"),
}


def value_of(api: Api, c_type: str, name: str = "") -> Value | None:
    """None for a struct or an array."""
    if c_type == "uint32_t" and name in CATEGORIES:
        return bits(32)
    if c_type in PLAIN:
        return PLAIN[c_type]
    for alias in api["aliases"]:
        if alias["name"] == c_type:
            typed, table = f"enums.{enum_name(alias)}", f"enums.{camel(c_type)}"
            one = Value(typed, typed, "I32", table + ".toC({1}, {0})", table + ".fromC({0})")
            flags = one._replace(returned=f"{typed}[]", from_c=table + ".flagsOf({0})")
            return flags if alias["type"] == "uint32_t" else one
    base = parse_type(c_type).base
    if any(handle["name"] == base for handle in api["handles"]):
        to_c = f"Handle.pointerOf({{1}}, {{0}}, '{short(base)}')"
        return Value(pascal(base), "number", "U32", to_c)
    return None


def comment(api: Api, doc: str, indent: str = "") -> list[str]:
    """A C comment in JavaScript's names, without the sentences about pointers and lifetimes."""
    names = {each["name"]: f"`{each['name'].removeprefix('HITSPARK_')}`"
             for each in api["constants"]}
    for alias in api["aliases"]:
        for value in alias["values"]:
            names[value["name"]] = f"`'{member_name(alias, value['name'])}'`"
    for function in api["functions"]:
        names[function["name"]] = f"`{camel(re.sub('^hitspark_(world_)?', '', function['name']))}`"

    def renamed(found: re.Match[str]) -> str:
        first, *fields = found[1].split(".")
        return names.get(first) or "`" + ".".join([pascal(first), *map(camel, fields)]) + "`"

    sentences = filterfalse(ONLY_C.search, re.split(r"(?<=\.) (?=[A-Z`0-9])", doc))
    text = re.sub(r"(?i)`?(hitspark_\w+(\.\w+)?)`?", renamed, " ".join(sentences))
    text = re.sub(r"`([a-z]+(_[a-z]+)+)`", lambda found: f"`{camel(found[1])}`", text)
    text = re.sub(r"\b(FALLING|BLASTED)\b", lambda found: f"`'{found[1].lower()}'`", text)
    lines = textwrap.wrap(text.replace("a true 0", "0"), 110)
    if len(lines) < 2:
        return [f"{indent}/** {line} */" for line in lines]
    return [f"{indent}/**", *(f"{indent} * {line}" for line in lines), f"{indent} */"]


def module(lines: list[str], *imports: str) -> str:
    """A TypeScript file, which imports the namespaces and classes that its code names."""
    body = "\n".join(lines).strip()
    code = re.sub(r"/\*\*.*?\*/|'.*?'", "", body, flags=re.DOTALL)
    head = [f"import * as {name} from '{path}.js';" for name, path in MODULES.items()
            if re.search(rf"(?<![.\w]){name}\.", code)]
    head += [f"import type {{ {name} }} from '{path}.js';" for name, path in CLASSES.items()
             if re.search(rf"\b{name}\b", code)]
    return "\n".join([HEADING, *head, *imports, "", body, ""])


def outputs(api: Api) -> dict[str, str]:
    types: list[str] = []
    tables: list[str] = []
    for constant in api["constants"]:
        name = constant["name"].removeprefix("HITSPARK_")
        types += [*comment(api, constant["doc"]), f"export const {name} = {constant['value']};"]
    for alias in (alias for alias in api["aliases"] if alias["values"]):
        members = {member_name(alias, value["name"]): value for value in alias["values"]}
        doc = re.sub(r" 0 (takes|chooses|gives) .*|, one bit each", "", alias["doc"])
        types += ["", *comment(api, doc), f"export type {enum_name(alias)} ="]
        for name, value in members.items():
            types += [*comment(api, value["doc"], "  "), f"  | '{name}'"]
        types[-1] += ";"
        pairs = ", ".join(f"{name}: {value['value']}" for name, value in members.items())
        table = f"new Enum<{enum_name(alias)}>({{ {pairs} }})"
        tables += ["/** @internal */", f"export const {camel(alias['name'])} = {table};"]
    text = module([*types, "", *tables], "import { Enum } from '../enum.js';")
    return {f"{FOLDER}/enums.ts": text}
