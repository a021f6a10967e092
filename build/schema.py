"""Write the JSON Schema of the stored format, and with --freeze the samples that tests open.

Freeze a format version once, when it is released. From then on its samples never change.
"""

import argparse
import json
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model
from pydantic.json_schema import models_json_schema

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from companion.play.games import GAMES, rules_of  # noqa: E402
from companion.play.journal import Entry, Journal  # noqa: E402
from companion.play.settings import Settings  # noqa: E402
from companion.play.transfer import piece_models  # noqa: E402
from companion.storage import versions  # noqa: E402
from companion.storage.documents import ID_PATTERN  # noqa: E402
from companion.storage.entries import results_of  # noqa: E402

SCHEMA = ROOT / "docs" / f"format-{versions.current()}.schema.json"
SAMPLES = ROOT / "tests" / "storage" / "samples" / str(versions.current())

_Id = Annotated[str, Field(pattern=ID_PATTERN)]


def schema_text() -> str:
    return json.dumps(schema(), indent=1, ensure_ascii=False) + "\n"


def schema() -> dict[str, Any]:
    documents = [
        _document("Settings", "settings", settings=Settings),
        _document("Page", "page", entries=_list_of(Entry)),
    ]
    files: Any = (_list_of(_Id), [])
    saved = {"journal": Journal, "saves": (dict[str, int], {}), "deleted": files, "awaited": files}
    tables: Any = None
    for game in GAMES:
        table = {
            "id": _Id,
            "game": _only(game),
            "active": (int | None, None),
            "last_id": (int, 0),
            "campaign": rules_of(game).campaign,
        }
        exported = _model(f"{game.title()}Export", **table, journal=(_list_of(Entry), []))
        tables = tables | exported if tables else exported
        documents.append(_document(f"{game.title()}Saved", "saved", **table, **saved))
        for kind, model in piece_models(game).items():
            name = f"{game}_{kind}".title().replace("_", "")
            documents.append(
                _document(
                    name, kind, game=_only(game), as_of=(datetime | None, None), **{kind: model}
                )
            )
    documents.append(_document("Campaigns", "campaigns", campaigns=_list_of(tables)))
    results = _results()
    models = [*documents, results]
    references, definitions = models_json_schema([(model, "validation") for model in models])
    del references[results, "validation"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Companion, format version {versions.current()}",
        "oneOf": list(references.values()),
        "$defs": {name: _bare(value) for name, value in definitions["$defs"].items()},
    }


def _results() -> type[BaseModel]:
    """An entry's `data`, by its `kind`. Listed, so that a change to it changes the format."""
    known = {kind: model for game in GAMES for kind, model in results_of(game).items()}
    ours = sorted(kind for kind in known if known[kind].__module__.startswith("companion."))
    return _model("Results", **{kind: known[kind] for kind in ours})


def _document(name: str, kind: str, **fields: Any) -> type[BaseModel]:
    header = {key: _only(value) for key, value in versions.header(kind).items()}
    return _model(f"{name}Document", **header, **fields)


def _model(name: str, /, **fields: Any) -> type[BaseModel]:
    return create_model(name, __config__=ConfigDict(extra="forbid"), **fields)


def _only(value: object) -> Any:
    literal: Any = Literal
    return literal[value]


def _list_of(model: Any) -> Any:
    return list[model]


def _bare(node: Any, *, names: bool = False) -> Any:
    """Without titles and docstrings, so that only a change of the format changes the schema."""
    if isinstance(node, list):
        return [_bare(item) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: value
        if key == "default" and not names
        else _bare(value, names=key == "properties" and not names)
        for key, value in node.items()
        if names or key not in ("title", "description")
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--freeze", action="store_true", help="also write this version's samples")
    freeze = parser.parse_args().freeze
    if SAMPLES.exists() and json.loads(SCHEMA.read_bytes()) != schema():
        sys.exit(
            f"Format version {versions.current()} is frozen, and the models no longer match it. "
            "Add a migration first: see “Changing the format” in docs/data.md."
        )
    SCHEMA.write_text(schema_text(), encoding="utf-8", newline="\n")
    print(f"Wrote {SCHEMA.relative_to(ROOT)}")
    if freeze:
        from format_samples import write_samples

        write_samples(SAMPLES)
        print(f"Wrote {SAMPLES.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
