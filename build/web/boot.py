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
from typing import Any

METHODS = "dataclass-methods.bin"


def start(entry: str) -> None:
    file = Path(__file__).with_name(METHODS)
    if file.exists():
        _reuse(marshal.loads(file.read_bytes()))
    # Nearly all that is made while starting lives for good, so looking for garbage is wasted.
    gc.disable()
    import_module(entry).main()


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
