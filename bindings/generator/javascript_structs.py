"""The C structs in JavaScript: their types, and the code that writes and reads them."""

from .api import Api, Field, Struct, parse_type
from .javascript_values import FOLDER, HANDLES, camel, comment, module, pascal, short, value_of

# What the game gives, and what it gets back. A struct in both has a second type, named `...Info`.
GIVEN = """depth mask_def collider attack zone frame animation factor model_def crowd side solid
    tile_kind tile_grid level_def named_role load_options world_def entity_def harm filter
    ray""".split()
RETURNED = """vec point depth pixel_rect impact separation_result attack zone model_info
    animation_info pair tile_grid note entity_info surface event proposal found
    placed_zone""".split()
# The code by hand needs their sizes or offsets.
LAID_OUT = """error mask_def shape shape_as_box shape_as_circle shape_as_capsule shape_as_polygon
    column event_list found vec point collider ray filter crowd side entity_info
    load_options""".split()

REQUIRED = set("""collider.shape zone.shape solid.shape depth.back depth.front mask_def.width
    mask_def.height animation.frames crowd.count crowd.x crowd.y side.model side.crowd
    named_role.name named_role.role entity_def.model ray.from ray.to""".split())
HIDDEN = set("""mask_def.alpha mask_def.pixel_stride mask_def.row_stride
    load_options.game_folder""".split())
INTEGER_COLUMNS = {"frame", "facing", "key"}

# Where the C comment speaks of pointers.
DOCS = {"mask_def": "The size and place of an image."}

# The type that is given, and the function that writes it, for structs with a form of their own.
FORMS = {
    "hitspark_vec": ("values.VecLike", "values.writeVec"),
    "hitspark_point": ("values.PointLike", "values.writePoint"),
    "hitspark_shape": ("shapes.Shape", "shapes.writeShape"),
    "hitspark_found": ("values.Excepted", "values.writeExcepted"),
}


def struct_of(api: Api, name: str) -> Struct:
    return next(struct for struct in api["structs"] if short(struct["name"]) == short(name))


def size_of(api: Api, name: str) -> int:
    return struct_of(api, name)["size"]["32"]


def offsets_of(struct: Struct) -> dict[str, int]:
    return {field["name"]: field["offset"]["32"] for field in struct["fields"]}


def fields_of(struct: Struct) -> list[Field]:
    """Without the counts, the flags and the padding."""
    derived = {field.get(key) for field in struct["fields"] for key in ("count", "flag")}
    return [field for field in struct["fields"] if field["name"] not in derived | {"reserved"}
            and f"{short(struct['name'])}.{field['name']}" not in HIDDEN]


def given_form(name: str, prefix: str = "") -> tuple[str, str]:
    return FORMS.get(name, (prefix + pascal(name), f"{prefix}write{pascal(name)}"))


def returned_type(name: str) -> str:
    twin = short(name) in GIVEN and short(name) != "depth"
    return pascal(name) + ("Info" if twin else "")


def needs_loan(api: Api, name: str) -> bool:
    """Whether reading it hands out something that belongs to a model or a world."""
    held = {field["type"] for field in struct_of(api, name)["fields"]}
    return bool(held & {"hitspark_shape", "const hitspark_attack *"})


def read_call(api: Api, name: str, address: str, prefix: str = "") -> str:
    return f"{prefix}read{pascal(name)}({address}{', loan' if needs_loan(api, name) else ''})"


def array_of(api: Api, c_type: str, name: str, items: str, prefix: str = "") -> tuple[str, str]:
    """The type of an array that is given, and the code that copies it and gives its address."""
    item = "const char *" if parse_type(c_type).pointers == 2 else parse_type(c_type).base
    if value := value_of(api, item):
        size, typed = int(value.storage[1:]) // 8, value.given
        store = f"memory.set{value.storage}(to, {value.to_c.format('item', 'it')});"
        write = f"(to, item, it) => {{ {store} }}"
    else:
        size, (typed, write) = size_of(api, item), given_form(item, prefix)
    return f"ArrayLike<{typed}>", f"values.putArray('{name}', {items}, {size}, {write})"


def writing(api: Api, struct: Struct, field: Field) -> tuple[str, list[str]]:
    """A field's type, and the statements that write it."""
    name, offsets = camel(field["name"]), offsets_of(struct)
    at, given = f"at + {offsets[field['name']]}", f"value.{name}"
    if "count" in field:
        typed, put = array_of(api, field["type"], name, given)
        count = f"memory.setU32(at + {offsets[field['count']]}, {given}.length);"
        return typed, [f"memory.setU32({at}, {put});", count]
    if field["type"] == "hitspark_column":
        kind = "Integers" if field["name"] in INTEGER_COLUMNS else "Numbers"
        return f"columns.{kind}", [f"columns.write{kind}({at}, {given}, '{name}', value.count);"]
    flag = [f"memory.setU8(at + {offsets[field['flag']]}, 1);"] if "flag" in field else []
    value = value_of(api, field["type"], field["name"])
    if not value:
        typed, write = given_form(field["type"])
        return typed, [f"{write}({at}, {given}, '{name}');", *flag]
    to_c = value.to_c.format(given, f"'{name}'")
    if "default" in field and "flag" not in field and value.given == "number":
        to_c = f"check.notZero('{name}', {to_c})"  # C would read it as left out.
    return value.given, [f"memory.set{value.storage}({at}, {to_c});", *flag]


def reading(api: Api, struct: Struct, field: Field, at: str = "at") -> tuple[str, str]:
    """A field's type, and the expression that reads it."""
    offsets, kind = offsets_of(struct), parse_type(field["type"])
    address = f"{at} + {offsets[field['name']]}"
    if value := value_of(api, field["type"], field["name"]):
        read = value.from_c.format(f"memory.get{value.storage}({address})")
        if "flag" in field and short(struct["name"]) not in GIVEN:
            flag = f"memory.getU8({at} + {offsets[field['flag']]})"
            return f"{value.returned} | undefined", f"{flag} ? {read} : undefined"
        return value.returned, read
    if kind.base == "hitspark_shape":
        return "shapes.Shape", f"shapes.readShape({address}, loan)"
    if kind.base == "hitspark_attack":
        return ("Readonly<AttackInfo> | undefined",
                f"loan.lasting(memory.getU32({address}), readAttack)")
    address = f"memory.getU32({address})" if kind.pointers else address
    return returned_type(kind.base), read_call(api, kind.base, address)


def given_code(api: Api, struct: Struct) -> list[str]:
    typed, keys = pascal(struct["name"]), f"{camel(struct['name'])}Keys"
    members: list[str] = []
    body: list[str] = []
    for field in fields_of(struct):
        name, (field_type, statements) = camel(field["name"]), writing(api, struct, field)
        required = f"{short(struct['name'])}.{field['name']}" in REQUIRED
        declared = f"{name}: {field_type}" if required else f"{name}?: {field_type} | undefined"
        members += [*comment(api, field["doc"], "  "), f"  {declared};"]
        code = " ".join(statements)
        body.append(f"  {code}" if required else f"  if (value.{name} !== undefined) {{ {code} }}")
    doc = DOCS.get(short(struct["name"]), struct["doc"])
    return ["", *comment(api, doc), f"export interface {typed} {{", *members, "}",
            f"const {keys} = new Set({[camel(field['name']) for field in fields_of(struct)]});",
            "/** @internal */",
            f"export function write{typed}(at: number, value: {typed}, name: string): void {{",
            f"  check.fields(name, value, {keys});", *body, "}"]


def returned_code(api: Api, struct: Struct) -> list[str]:
    typed = returned_type(struct["name"])
    members: list[str] = []
    body: list[str] = []
    for field in fields_of(struct):
        field_type, read = reading(api, struct, field)
        members += [*comment(api, field["doc"], "  "), f"  {camel(field['name'])}: {field_type};"]
        body.append(f"    {camel(field['name'])}: {read},")
    declaration = [*comment(api, struct["doc"]), f"export interface {typed} {{", *members, "}"]
    loan = ", loan: Loan" if needs_loan(api, struct["name"]) else ""
    return ["", *([] if typed == "Depth" else declaration), "/** @internal */",
            f"export function read{pascal(struct['name'])}(at: number{loan}): {typed} {{",
            "  return {", *body, "  };", "}"]


def layout_code(struct: Struct) -> str:
    offsets = ", ".join(f"{camel(name)}: {at}" for name, at in offsets_of(struct).items())
    name, size = camel(struct["name"]), struct["size"]["32"]
    return f"export const {name} = {{ size: {size}, at: {{ {offsets} }} }};"


def outputs(api: Api) -> dict[str, str]:
    structs = [line for name in GIVEN for line in given_code(api, struct_of(api, name))]
    structs += [line for name in RETURNED for line in returned_code(api, struct_of(api, name))]
    return {
        f"{FOLDER}/structs.ts": module(structs, HANDLES),
        f"{FOLDER}/layouts.ts": module([layout_code(struct_of(api, name)) for name in LAID_OUT]),
    }
