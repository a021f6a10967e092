"""`later` names a function by text, which mypy cannot follow."""

import ast
from importlib import import_module
from pathlib import Path

from companion import ui


def named_for_later():
    for path in Path(ui.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("later"), [ast.Constant(module), ast.Constant(name)]):
                    yield module, name


def test_all_that_is_loaded_later_exists():
    named = set(named_for_later())
    assert len(named) > 40
    assert [
        (module, name)
        for module, name in named
        if not callable(getattr(import_module(f"companion.ui.{module}"), name, None))
    ] == []
