"""The declarations that LuaJIT's FFI reads."""

import textwrap

from .api import Api, Constant, Field, Function, Struct


def enum(values: list[Constant]) -> str:
    return "enum { " + ", ".join(f"{value['name']} = {value['value']}" for value in values) + " };"


def member(field: Field) -> str:
    if "length" not in field:
        return f"{field['type']} {field['name']};"
    narrow, wide = field["length"]["32"], field["length"]["64"]
    length = wide if narrow == wide else f"sizeof(void *) == 8 ? {wide} : {narrow}"
    return f"{field['type']} {field['name']}[{length}];"


def definition(struct: Struct) -> str:
    return f"{struct['kind']} {struct['name']} {{ {' '.join(map(member, struct['fields']))} }};"


def prototype(function: Function) -> str:
    parameters = ", ".join(f"{each['type']} {each['name']}" for each in function["parameters"])
    return f"{function['returns']['type']} {function['name']}({parameters or 'void'});"


def outputs(api: Api) -> dict[str, str]:
    lines = [enum(api["constants"])]
    for alias in api["aliases"]:
        lines.append(f"typedef {alias['type']} {alias['name']};")
        if alias["values"]:
            lines.append(enum(alias["values"]))
    lines += (f"typedef struct {each['name']} {each['name']};" for each in api["handles"])
    lines += (f"typedef {each['kind']} {each['name']} {each['name']};" for each in api["structs"])
    lines += map(definition, api["structs"])
    lines += map(prototype, api["functions"])
    body = "\n".join(textwrap.fill(line.replace("* ", "*"), 110, subsequent_indent="  ")
                     for line in lines)
    heading = "-- Made from bindings/api.json by bindings/generate. Do not edit."
    return {"bindings/lua/hitspark/cdef.lua": f"{heading}\nreturn [[\n{body}\n]]\n"}
