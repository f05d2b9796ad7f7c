"""JavaScript's views, which read the items of a list in place."""

from .api import Api, parse_type
from .javascript_structs import fields_of, read_call, reading, size_of, struct_of
from .javascript_values import FOLDER, camel, module, pascal, value_of

LISTED = ["event", "proposal", "pair", "found"]
NESTED = {"hitspark_vec", "hitspark_surface"}
EDITABLE = {"outcome", "damage", "knockdown", "attacker_pause", "target_pause", "immunity", "user"}
ITEM = "addressOf(this.place)"


def columns_of(api: Api, name: str, path: str = "", start: int = 0) -> dict[str, str]:
    """How each number that lies inside the struct is stored, and where."""
    columns: dict[str, str] = {}
    for field in fields_of(struct_of(api, name)):
        title, offset = path + camel(field["name"]), start + field["offset"]["32"]
        value = value_of(api, field["type"], field["name"])
        if value and value.returned in ("number", "values.Entity"):
            columns[f"'{title}'"] = f"['{value.storage}', {offset}]"
        elif field["type"] in NESTED:
            columns |= columns_of(api, field["type"], f"{title}.", offset)
    return columns


def view_code(api: Api, name: str, title: str, at: str = ITEM) -> list[str]:
    """A class, after one for each struct that it holds, so that every offset is a constant."""
    struct, plain = struct_of(api, name), f"structs.{pascal(name)}"
    before: list[str] = []
    body: list[str] = []
    for field in fields_of(struct):
        member, kind = camel(field["name"]), parse_type(field["type"])
        typed, read = reading(api, struct, field, at)
        address = f"{at} + {field['offset']['32']}"
        if kind.base in NESTED:
            inner = title + pascal(field["name"])
            start = f"memory.getU32({address})" if kind.pointers else address
            before += view_code(api, kind.base, inner, start)
            body.append(f"  readonly {member} = new {inner}View(this.place);")
            continue
        if typed == "string":
            read = f"loan.lasting(memory.getU32({address}), memory.getText) ?? ''"
        typed = typed.replace("AttackInfo", "structs.AttackInfo")
        read = read.replace("readAttack", "structs.readAttack").replace("loan.", "this.place.loan.")
        body.append(f"  get {member}(): {typed} {{ return {read}; }}")
        value = value_of(api, field["type"])
        if value and name == "proposal" and field["name"] in EDITABLE:
            to_c = value.to_c.format("value", f"'{member}'")
            store = f"memory.set{value.storage}({address}, {to_c});"
            body.append(f"  set {member}(value: {typed}) {{ {store} }}")
    copy = read_call(api, name, at, "structs.").replace("loan", "this.place.loan")
    body.append(f"  copy(): {plain} {{ return {copy}; }}")
    extended = f"View<{plain}>"
    if name in LISTED:
        columns = columns_of(api, name)
        extended = f"View<{plain}, {' | '.join(columns)}>"
        table = ", ".join(f"{column}: {where}" for column, where in columns.items())
        body += ["  /** @internal */", f"  static readonly size = {size_of(api, name)};",
                 "  /** @internal */", f"  static readonly columns = {{ {table} }} as const;"]
    exported = "export " if name in LISTED else ""
    head = f"{exported}class {title}View extends {extended} implements {plain} {{"
    return [*before, "", head, *body, "}"]


def outputs(api: Api) -> dict[str, str]:
    views = [line for name in LISTED for line in view_code(api, name, pascal(name))]
    return {f"{FOLDER}/views.ts": module(views, "import { addressOf, View } from '../view.js';")}
