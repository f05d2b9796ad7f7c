"""The wheel, the raw layer, and the manual."""

import ctypes
import importlib.metadata
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import hitspark as hs
from hitspark import _raw
from support import ROOT

API = json.loads((ROOT / "bindings/api.json").read_text())
PACKAGE = Path(hs.__file__).parent


def test_the_wheel_is_installed_whole():
    assert ROOT not in PACKAGE.parents
    assert importlib.metadata.version("hitspark") == hs.version()
    names = {path.name for path in importlib.metadata.files("hitspark")}
    assert {"py.typed", "LICENSE", "NOTICES.txt", "libhitspark.so"} <= names


def test_importing_it_loads_neither_numpy_nor_pygame():
    code = "import hitspark, sys; print({'numpy', 'pygame'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_every_struct_has_the_layout_of_c():
    for struct in API["structs"]:
        kind = getattr(_raw, struct["name"].removeprefix("hitspark_"))
        fields = [getattr(kind, name) for name, _ in kind._fields_]
        assert ctypes.sizeof(kind) == struct["size"]["64"], kind
        assert [(field.offset, field.size) for field in fields] == [
            (field["offset"]["64"], field["size"]["64"]) for field in struct["fields"]], kind


def test_every_function_of_c_is_used_or_has_no_place_in_python():
    source = "".join(path.read_text() for path in PACKAGE.glob("*.py") if path.stem != "_raw")
    unused = {each["name"] for each in API["functions"]} - set(re.findall(r"hitspark_\w+", source))
    assert {name.removeprefix("hitspark_") for name in unused} == {
        "box", "circle", "capsule", "polygon", "pixels",
        "world_first_error", "world_clear_first_error"}


@pytest.mark.parametrize("page", ["docs/python.md", "bindings/python/README.md"])
def test_the_manual_prints_what_it_says(page, capsys):
    code = "".join(re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL))
    exec(compile(code, page, "exec"), {})
    promised = re.findall(r"# -> (.*)", code)
    assert promised and capsys.readouterr().out.splitlines() == promised
