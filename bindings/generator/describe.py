"""Reads the C headers with libclang. Counts, flags, defaults and ownership follow from the headers'
conventions, so a declaration that keeps to those needs no note of its own here."""

import re
import subprocess
from pathlib import Path
from typing import Any

from clang import cindex  # type: ignore[import]

from .api import (Alias, Api, ByWidth, Constant, Field, Function, Handle, Parameter, Returned,
                  Struct, parse_type)

Cursor = Any
Kind = cindex.CursorKind


def declarations(include: Path, target: str) -> list[Cursor]:
    # libclang does not find <stdint.h> and its other headers by itself.
    resources = subprocess.check_output(["clang", "-print-resource-dir"], text=True).strip()
    options = ["-xc", "-std=c99", "-ffreestanding", f"--target={target}", f"-I{include}",
               f"-isystem{resources}/include"]
    unit = cindex.Index.create().parse(str(include / "hitspark/hitspark.h"), options)
    for diagnostic in unit.diagnostics:
        raise SystemExit(str(diagnostic))
    return [c for c in unit.cursor.get_children() if include in Path(c.location.file.name).parents]


def doc_of(cursor: Cursor) -> str:
    return " ".join(re.sub(r"///<?", " ", cursor.raw_comment or "").split())


def spelling(c_type: Any) -> str:
    return str(c_type.spelling).replace("struct ", "").replace("_Bool", "bool")


def constants_of(enum: Cursor) -> list[Constant]:
    return [{"name": value.spelling, "value": value.enum_value,
             "doc": doc_of(value) or doc_of(enum)} for value in enum.get_children()]


def counter_of(index: int, members: list[Cursor]) -> str | None:
    """An array is a pointer that is followed by `count`, `size` or `*_count`."""
    if members[index].type.kind != cindex.TypeKind.POINTER or index + 1 == len(members):
        return None
    name = str(members[index + 1].spelling)
    return name if re.fullmatch(r"size|(\w+_)?count", name) else None


def default_in(doc: str) -> int | str | None:
    found = re.search(r"[Bb]y default,? (.+?)(;|\.$|\. )", doc)
    if not found:
        return None
    return int(found[1]) if found[1].isdigit() else found[1]


def by_width(narrow: int, wide: int) -> ByWidth:
    return {"32": narrow, "64": wide}


def structs_of(name: str, doc: str, narrow: Cursor, wide: Cursor) -> list[Struct]:
    """The struct, after the unnamed ones inside it."""
    structs: list[Struct] = []
    fields: list[Field] = []
    members = list(wide.type.get_fields())
    for index, (small, member) in enumerate(zip(narrow.type.get_fields(), members)):
        field: Field = {
            "name": member.spelling,
            "type": spelling(member.type),
            "offset": by_width(small.get_field_offsetof() // 8, member.get_field_offsetof() // 8),
            "size": by_width(small.type.get_size(), member.type.get_size()),
            "doc": doc_of(member),
        }
        if member.type.kind == cindex.TypeKind.CONSTANTARRAY:
            field["type"] = spelling(member.type.element_type)
            field["length"] = by_width(small.type.element_count, member.type.element_count)
        elif "(unnamed" in field["type"]:
            field["type"] = f"{name}_{member.spelling}"
            inner = small.type.get_declaration(), member.type.get_declaration()
            structs += structs_of(field["type"], "", *inner)
        if count := counter_of(index, members):
            field["count"] = count
        if (default := default_in(field["doc"])) is not None:
            field["default"] = default
        if any(other.spelling == f"has_{member.spelling}" for other in members):
            field["flag"] = f"has_{member.spelling}"
        fields.append(field)
    size = by_width(narrow.type.get_size(), wide.type.get_size())
    return structs + [{"name": name, "kind": "union" if wide.kind == Kind.UNION_DECL else "struct",
                       "size": size, "doc": doc, "fields": fields}]


def function_of(cursor: Cursor, handles: set[str]) -> Function:
    doc = doc_of(cursor)
    returns: Returned = {"type": spelling(cursor.result_type)}
    result = parse_type(returns["type"])
    if result.pointers or result.base.endswith("_list"):
        made = result.base in handles and not result.const
        returns["ownership"] = "owned" if made else "borrowed"

    parameters: list[Parameter] = []
    arguments = list(cursor.get_arguments())
    for index, argument in enumerate(arguments):
        parameter: Parameter = {"name": argument.spelling, "type": spelling(argument.type)}
        taken = parse_type(parameter["type"])
        if taken.base not in handles and (count := counter_of(index, arguments)):
            parameter["count"] = count
        if cursor.spelling.endswith("_destroy"):
            parameter["ownership"] = "consumed"
        elif taken.base == "hitspark_crowd" and "must stay valid" in doc:
            parameter["ownership"] = "retained"
        elif taken.pointers:
            filled = not taken.const and taken.base not in handles
            parameter["ownership"] = "written" if filled else "borrowed"
        parameters.append(parameter)
    return {"name": cursor.spelling, "returns": returns, "doc": doc, "parameters": parameters}


def read_headers(include: Path) -> Api:
    api: Api = {"constants": [], "aliases": [], "handles": [], "structs": [], "functions": []}
    alias_line = None
    for narrow, cursor in zip(declarations(include, "wasm32"), declarations(include, "x86_64")):
        name, doc, line = cursor.spelling, doc_of(cursor), cursor.location.line
        if cursor.kind == Kind.FUNCTION_DECL:
            api["functions"].append(function_of(cursor, {h["name"] for h in api["handles"]}))
        elif cursor.kind == Kind.ENUM_DECL:
            # An enum on the line after an integer type lists that type's values.
            owner = api["aliases"][-1]["values"] if alias_line == line - 1 else api["constants"]
            owner += constants_of(cursor)
        elif cursor.kind == Kind.TYPEDEF_DECL:
            record = cursor.underlying_typedef_type.get_canonical().get_declaration()
            if record.kind != Kind.STRUCT_DECL:
                alias: Alias = {"name": name, "type": spelling(cursor.underlying_typedef_type),
                                "doc": doc, "values": []}
                api["aliases"].append(alias)
                alias_line = line
            elif record.is_definition():
                small = narrow.underlying_typedef_type.get_canonical().get_declaration()
                api["structs"] += structs_of(name, doc, small, record)
            else:
                handle: Handle = {"name": name, "destroy": f"{name}_destroy", "doc": doc}
                api["handles"].append(handle)
    return api
