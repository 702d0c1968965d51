"""What ruff's SLF001 and import-linter don't see."""

import ast

import pytest
from conftest import ROOT

FILES = [
    path for folder in ("src", "tests", "benchmarks") for path in (ROOT / folder).rglob("*.py")
]


def private_imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            dotted = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
            parts = [part for name in dotted for part in name.split(".")]
            yield from (part for part in parts if part.startswith("_") and not part.endswith("__"))


def test_no_module_imports_a_private_name():
    found = {path.name: list(private_imports(path.read_text("utf-8"))) for path in FILES}
    assert {name: private for name, private in found.items() if private} == {}


@pytest.mark.parametrize(
    "line", ["from a import _b", "import a._b", "def f():\n from a._b import c"]
)
def test_the_check_sees_each_way_of_importing_one(line):
    assert list(private_imports(line)) == ["_b"]
