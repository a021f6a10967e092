"""Runs under Pyodide: the first module of the web app. It makes the imports that follow faster.

Much of their time would go on compiling the methods of some hundred dataclasses, most of them
Flet's. The build has done that already. Code is looked up by its own text, so it cannot be stale.
"""

import dataclasses
import gc
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

APP_DIR = "/app"
METHODS = "dataclass-methods.bin"
COMPILED_READERS = (("msgpack", "unpackb", b"\x91\x01"), ("pydantic_core", "from_json", b"[1]"))


def start(entry: str) -> None:
    _import(entry).main()


def prepare(entry: str) -> str:
    """Get ready for a snapshot, and list the files that it will not need, a line each.

    The entry may have a `load_everything`, which must start nothing.
    """
    getattr(_import(entry), "load_everything", lambda: None)()
    # Flet loads its parts when they are first named. The build has kept those that may be.
    root = Path(APP_DIR)
    for file in sorted((root / "flet").rglob("[a-z]*.pyc")):
        with suppress(ImportError):  # A few need the page around them.
            import_module(".".join(file.relative_to(root).with_suffix("").parts))
    vars(dataclasses).pop("exec", None)
    gc.collect()
    gc.freeze()
    modules = [each for each in sys.modules.values() if isinstance(each, ModuleType)]
    read = (vars(module).get("__file__") or "" for module in modules)
    return "\n".join([str(root / METHODS), *(path for path in read if path.endswith(".pyc"))])


def wake() -> None:
    """The first thing that a snapshot does. It fails here if its compiled modules do not work."""
    import random

    random.seed()
    for name, function, data in COMPILED_READERS:
        if name in sys.modules and getattr(sys.modules[name], function)(data) != [1]:
            raise RuntimeError(f"{name} does not work in the snapshot")


def _import(entry: str) -> ModuleType:
    file = Path(APP_DIR, METHODS)
    if file.exists():
        _reuse(marshal.loads(file.read_bytes()))
    # Nearly all that is made while starting lives for good, so looking for garbage is wasted.
    gc.disable()
    return import_module(entry)


def finish() -> None:
    gc.freeze()
    gc.enable()


def _reuse(compiled: dict[str, bytes]) -> None:
    def run(text: str, *scopes: Any) -> None:
        exec(marshal.loads(compiled[text]) if text in compiled else text, *scopes)

    vars(dataclasses)["exec"] = run


def record(job: Path) -> None:
    """At build time: import the modules that `job` lists, and keep what dataclasses compile."""
    compiled: dict[str, bytes] = {}

    def run(text: str, *scopes: Any) -> None:
        code = compile(text, "<string>", "exec", dont_inherit=True)
        compiled[text] = marshal.dumps(code)
        exec(code, *scopes)

    vars(dataclasses)["exec"] = run
    sys.path.insert(0, str(job))
    for name in (job / "modules.txt").read_text("utf-8").split():
        with suppress(ImportError):  # A few need a browser around them.
            import_module(name)
    (job / METHODS).write_bytes(marshal.dumps(compiled))


if __name__ == "__main__":
    record(Path("/job"))
