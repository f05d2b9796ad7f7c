"""The C functions in JavaScript: what the WebAssembly module exports, and for each a function or a
method that checks its arguments, converts them, and throws if the call fails."""

from .api import Api, Function, Parameter, parse_type
from .javascript_structs import array_of, given_form, read_call, returned_type, size_of, struct_of
from .javascript_values import (FOLDER, HANDLES, HEADING, camel, comment, module, pascal, short,
                                value_of)

# A shape is a plain object, there are no paths to open, and every failure is thrown.
LEFT_OUT = set("""box circle capsule polygon pixels model_load level_load world_first_error
    world_clear_first_error""".split())
# The code by hand calls these exports itself: they take bytes, keep arrays or return views.
BY_HAND = set("""last_error mask_create level_from_image model_read model_write level_read
    level_write detect world_set_crowd world_update world_save world_restore world_step
    world_begin_step world_finish_step world_get world_find_at_each world_find_in_each
    world_find_along_each world_find_first_each world_find_nearest_each""".split())
# The methods of these classes are generated, but for those that the class wraps.
CLASSES = ("model", "level", "world")
WRAPPED = set("""world_model world_level world_set_level world_set_walls world_carve
    world_set_length world_reset_length world_play world_play_index world_set_hits world_reset_hits
    world_zones model_zones""".split())

RENAMED = {"model_get": "info", "world_set_states": "setState", "states": "state"}
GETTERS = set("""model_get model_notes level_grid level_notes level_fingerprint world_tick
    world_snapshot_size""".split())
DEFAULTS = {"z": "0", "filter": "{}", "world_seek.ticks": "0", "sin.length": "1", "cos.length": "1"}
NEVER_FAIL = {"version", "simulation_version", "instruction_set", "entity_slot"}
# All 64 bits of these count, so they are BigInts.
HASHES = {"world_hash", "level_fingerprint"}

# Where the C comment speaks of pointers, or leans on its neighbour's.
DOCS = {
    "contact": "Where the two meet, if they do.",
    "sweep": "Their first touch, if any, as each travels its `motion` and ends where it stands.",
    "separation": "The shortest move of `a` on x and y that parts them, if they touch.",
    "contact_normal": "The normal where they meet, from `b` toward `a`, if they do.",
    "sweep_normal": "The normal at their first touch, from `b` toward `a`, if they have one.",
    "model_find_animation": "Describes an animation by its name, and throws if there is none.",
    "level_notes": "The notes from loading the level.",
    "world_find_first": "The first thing that the ray or beam meets.",
    "world_find_nearest": "The one whose position is nearest, of those with the filter's role.",
}


def is_struct(api: Api, c_type: str) -> bool:
    return any(struct["name"] == c_type for struct in api["structs"])


def crossing(function: Function, c_type: str) -> str:
    """A 64-bit number crosses as a double, since each BigInt would be garbage."""
    wide = c_type in ("hitspark_entity", "uint64_t", "int64_t")
    return "double" if wide and short(function["name"]) not in HASHES else c_type


def c_export(function: Function) -> str:
    name, returned = short(function["name"]), crossing(function, function["returns"]["type"])
    declared = ", ".join(f"{crossing(function, each['type'])} {each['name']}"
                         for each in function["parameters"])
    call = f"{function['name']}({', '.join(each['name'] for each in function['parameters'])});"
    return (f"EXPORT({name}) {returned} js_{name}({declared or 'void'}) "
            f"{{ {'' if returned == 'void' else 'return '}{call} }}")


def export_type(api: Api, function: Function) -> str:
    def raw(c_type: str) -> str:
        wide = crossing(function, c_type) in ("hitspark_teams", "uint64_t")
        return "void" if c_type == "void" else "bigint" if wide else "number"

    returned = function["returns"]["type"]
    parameters = [f"{camel(each['name'])}: {raw(each['type'])}" for each in function["parameters"]]
    if is_struct(api, returned):
        parameters, returned = ["result: number", *parameters], "void"
    return f"  {short(function['name'])}: ({', '.join(parameters)}) => {raw(returned)};"


def passing(api: Api, name: str, parameter: Parameter) -> tuple[str, str]:
    """A parameter's type, and the expression that gives its C value."""
    base = parse_type(parameter["type"]).base
    if "count" in parameter:
        return array_of(api, parameter["type"], name, name, "structs.")
    if value := value_of(api, parameter["type"], parameter["name"]):
        return value.given, value.to_c.format(name, f"'{name}'")
    typed, write = given_form(base, "structs.")
    return typed, f"values.put('{name}', {name}, {size_of(api, base)}, {write})"


def result_of(api: Api, function: Function, written: str | None) -> tuple[str, str]:
    """The type that is returned, and its expression: from `returned`, or the struct at `out`."""
    c_type = function["returns"]["type"]
    base = written or parse_type(c_type).base
    if base == "hitspark_status":
        return "void", ""
    if base == "hitspark_entity_list":
        return "values.Entity[]", "values.readList(out, 8, (at) => values.exact(memory.getU64(at)))"
    if base.endswith("_list"):
        item = parse_type(struct_of(api, base)["fields"][0]["type"]).base
        read = read_call(api, item, "at", "structs.")
        return (f"structs.{returned_type(item)}[]",
                f"values.readList(out, {size_of(api, item)}, (at) => {read})")
    if is_struct(api, base):
        pointed = parse_type(c_type).pointers
        typed = f"structs.{returned_type(base)}"
        read = read_call(api, base, "returned" if pointed else "out", "structs.")
        if pointed or c_type == "bool":
            return f"{typed} | undefined", f"returned ? {read} : undefined"
        return typed, read
    if short(function["name"]) in HASHES:
        return "bigint", "BigInt.asUintN(64, returned)"
    value = value_of(api, c_type)
    assert value, f"{function['name']} returns a type that JavaScript does not know"
    return value.returned, value.from_c.format("returned")


def callable_code(api: Api, function: Function, is_method: bool) -> tuple[str, list[str]]:
    """What follows the name, and the body."""
    name, c_type = short(function["name"]), function["returns"]["type"]
    counts = {each["count"]: each["name"] for each in function["parameters"] if "count" in each}
    declared: list[str] = []
    body: list[str] = []
    arguments: list[str] = []
    written = c_type if is_struct(api, c_type) else None
    for index, parameter in enumerate(function["parameters"]):
        given = RENAMED.get(parameter["name"], camel(parameter["name"]))
        if index == 0 and is_method:
            arguments.append("this.pointer")
        elif parameter["name"] in counts:
            arguments.append(f"{camel(counts[parameter['name']])}.length")
        elif parameter.get("ownership") == "written":
            written = parse_type(parameter["type"]).base
            arguments.append("out")
        else:
            typed, to_c = passing(api, given, parameter)
            default = DEFAULTS.get(f"{name}.{given}", DEFAULTS.get(given))
            declared.append(f"{given}: {typed}" + (f" = {default}" if default else ""))
            # Writing may run the game's getters, so it comes before any pointer is read.
            if "put" in to_c:
                body.append(f"const {given}At = {to_c};")
            arguments.append(f"{given}At" if "put" in to_c else to_c)
    if written:
        body.append(f"const out = memory.zeroed({size_of(api, written)});")
    call = f"memory.wasm.{name}({', '.join((['out'] if written == c_type else []) + arguments)})"
    typed, result = result_of(api, function, written)
    if c_type == "hitspark_status":
        body.append(f"if ({call} !== 0) throw errors.lastError();")
    else:
        body.append(f"{call};" if written == c_type else f"const returned = {call};")
        body += [] if name in NEVER_FAIL else ["errors.throwIfFailed();"]
    body += [f"return {result};"] if result else []
    if "loan" in result:
        declared.append("loan: Loan")
    if body[0].startswith("const") and not body[0].startswith("const returned"):
        body = ["const mark = memory.mark();", "try {", *(f"  {line}" for line in body),
                "} finally {", "  memory.release(mark);", "}"]
    return f"({', '.join(declared)}): {typed}", body


def outputs(api: Api) -> dict[str, str]:
    exported = [each for each in api["functions"] if short(each["name"]) not in LEFT_OUT]
    calls: list[str] = []
    methods: dict[str, list[str]] = {owner: [] for owner in CLASSES}
    for function in exported:
        name, parameters = short(function["name"]), function["parameters"]
        if name in BY_HAND or name.endswith("_destroy"):
            continue
        owner = short(parse_type(parameters[0]["type"]).base) if parameters else ""
        is_method = owner in CLASSES and name not in WRAPPED
        signature, body = callable_code(api, function, is_method)
        doc = DOCS.get(name, function["doc"])
        if is_method:
            title = RENAMED.get(name, camel(name.removeprefix(f"{owner}_")))
            title = f"get {title}" if name in GETTERS else title
            methods[owner] += [*comment(api, doc, "  "), f"  {title}{signature} {{",
                               *(f"    {line}" for line in body), "  }"]
        else:
            calls += ["", *(["/** @internal */"] if owner in CLASSES else comment(api, doc)),
                      f"export function {camel(name)}{signature} {{",
                      *(f"  {line}" for line in body), "}"]
    classes: list[str] = []
    for owner, lines in methods.items():
        classes += ["", f"export abstract class {pascal(owner)}Methods extends Handle {{", *lines]
        classes.append("}")
    shim = [HEADING, "// clang-format off", "#include <hitspark/hitspark.h>", "",
            "#define EXPORT(name) __attribute__((export_name(#name)))", "",
            *map(c_export, exported), ""]
    types = ["export interface Exports {", *(export_type(api, each) for each in exported), "}"]
    return {
        f"{FOLDER}/exports.c": "\n".join(shim),
        f"{FOLDER}/exports.ts": module(types),
        f"{FOLDER}/methods.ts": module(classes, "import { Handle } from '../handle.js';"),
        f"{FOLDER}/calls.ts": module(calls, HANDLES),
    }
