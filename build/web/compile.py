"""Runs under Pyodide: compiles each source in /job/sources.json, and notes what it imports."""

import ast
import json
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path

DOCUMENTED = (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)


def imports(node: ast.AST, package: str) -> Iterator[str]:
    """Every dotted name that running the code could import, inside functions too."""
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        parents = package.split(".")[: package.count(".") + 2 - node.level] if node.level else []
        module = ".".join([*parents, *filter(None, [node.module])])
        yield from (f"{module}.{alias.name}" for alias in node.names)
    elif isinstance(node, ast.If):
        test = ast.unparse(node.test)
        if (test.endswith("TYPE_CHECKING") and " " not in test) or test == "__name__ == '__main__'":
            children = list(node.orelse)
    for child in children:
        if not isinstance(child, ast.expr):
            yield from imports(child, package)


def shorten_docstrings(tree: ast.AST) -> None:
    """They cannot go altogether: a dataclass without one spends time on making one up."""
    for node in ast.walk(tree):
        if isinstance(node, DOCUMENTED) and ast.get_docstring(node):
            first = node.body[0]
            if isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant):
                # The line break stays, since the email package splits its docstrings at it.
                first.value.value = "".join(str(first.value.value).partition("\n")[:2])


def main() -> None:
    for path, source in json.loads(Path("/job/sources.json").read_text("utf-8")).items():
        tree = ast.parse(source["text"].encode("latin-1"), path)
        found = sorted(set(imports(tree, path.rpartition("/")[0].replace("/", "."))))
        shorten_docstrings(tree)
        code = marshal.dumps(compile(tree, path, "exec", dont_inherit=True))
        pyc = MAGIC_NUMBER + bytes(12) + code
        Path("/job/out", source["key"]).write_bytes(json.dumps(found).encode() + b"\n" + pyc)


if __name__ == "__main__":
    main()
