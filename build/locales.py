"""Keep the translations in step with the source, and compile them.

Each source folder has its own catalogue, `companion/locales/<language>/<folder>.po`, so that a
screen and its wording change together. They compile into one file a language.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "companion"
LOCALES = PACKAGE / "locales"
# Babel would give Spanish a third form, for millions, which nothing here counts to.
PLURAL_FORMS = {"es": "nplurals=2; plural=(n != 1);"}
HEADER_FIELDS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")

Key = tuple[str | None, str]


def languages() -> list[str]:
    return sorted({path.parent.name for path in LOCALES.glob("*/*.po")})


def marked_in(path: Path) -> Iterator[tuple[str | None, str | tuple[str, str]]]:
    """Read from the syntax tree: Babel's scanner misses calls in calls and in f-strings."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match getattr(call.func, "id", None), [getattr(each, "value", None) for each in call.args]:
            case "_" | "N_", [str(text)]:
                yield None, text
            case "pgettext" | "NP_", [str(context), str(text)]:
                yield context, text
            case "ngettext", [str(one), str(many), _]:
                yield None, (one, many)


def source_messages() -> dict[str, Catalog]:
    """The source's messages, by the name of their catalogue."""
    catalogues: dict[str, Catalog] = defaultdict(Catalog)
    for path in sorted(PACKAGE.rglob("*.py")):
        folders = path.parent.relative_to(PACKAGE).parts
        name = ".".join(folders[1:] if folders[:1] == ("ui",) else folders) or "common"
        for context, text in marked_in(path):
            catalogues[name].add(text, context=context)
    return dict(catalogues)


def new_catalogue(language: str) -> Catalog:
    catalogue = Catalog(locale=language)
    if language in PLURAL_FORMS:
        catalogue.mime_headers = [("Plural-Forms", PLURAL_FORMS[language])]
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name, abort_invalid=True)


def write(path: Path, catalogue: Catalog) -> None:
    """With a header that holds no dates or names, so that a file changes only with its words."""
    body = BytesIO()
    write_po(body, catalogue, width=100, no_location=True, omit_header=True)
    fields = [f'"{key}: {text}\\n"' for key, text in catalogue.mime_headers if key in HEADER_FIELDS]
    text = "\n".join(['msgid ""', 'msgstr ""', *fields, "", body.getvalue().decode().rstrip(), ""])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def key_of(message: Message) -> Key:
    return message.context, forms(message.id)[0]


def forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def translated(language: str) -> Iterator[tuple[Path, Message]]:
    for path in sorted((LOCALES / language).glob("*.po")):
        for message in read(path):
            if message.id and all(forms(message.string)) and not message.fuzzy:
                yield path, message


def sync(language: str, only: Sequence[str] = ()) -> None:
    """Add new messages and drop unused ones. A message translated anywhere is filled in."""
    known = list(translated(language))
    sources = source_messages()
    for name, source in sources.items():
        if only and name not in only:
            continue
        path = LOCALES / language / f"{name}.po"
        own_last = sorted(known, key=lambda found: found[0] == path)
        strings = {key_of(message): message.string for _path, message in own_last}
        catalogue = new_catalogue(language)
        for message in filter(lambda message: message.id, source):
            catalogue.add(message.id, strings.get(key_of(message)), context=message.context)
        for message in catalogue:
            message.flags.clear()
        write(path, catalogue)
    for path in (LOCALES / language).glob("*.po"):
        if not only and path.stem not in sources:
            path.unlink()


def placeholders(text: str) -> set[str]:
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name}


def problems(language: str, only: Sequence[str] = ()) -> Iterator[str]:
    """Missing, unused and conflicting translations, and placeholders that do not match."""
    found: dict[Key, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for path, message in translated(language):
        found[key_of(message)][path.stem] = forms(message.string)
    for name, source in source_messages().items():
        if only and name not in only:
            continue
        where = f"{language}/{name}.po"
        wanted = {key_of(message): forms(message.id) for message in source if message.id}
        for key, originals in wanted.items():
            strings = found[key].get(name)
            if strings is None:
                yield f"{where}: missing {key[1]!r}"
            elif placeholders(strings[-1]) != placeholders(originals[-1]):
                yield f"{where}: placeholders differ in {key[1]!r}"
            elif len(set(found[key].values())) > 1:
                yield f"{where}: {key[1]!r} is {found[key]}; agree on one or use pgettext"
        for key in (key for key in found if name in found[key] and key not in wanted):
            yield f"{where}: unused {key[1]!r}"


def compile_all() -> None:
    for language in languages():
        target = LOCALES / language / "LC_MESSAGES" / "companion.mo"
        newest = max(path.stat().st_mtime for path in (LOCALES / language).glob("*.po"))
        if target.exists() and target.stat().st_mtime > newest:
            continue
        merged = new_catalogue(language)
        for _path, message in translated(language):
            merged[message.id] = message
        compiled = BytesIO()
        write_mo(compiled, merged)
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(compiled.getvalue())


def main(only: Sequence[str]) -> int:
    for language in languages():
        sync(language, only)
    compile_all()
    found = [problem for language in languages() for problem in problems(language, only)]
    print("\n".join(found) or "Every message is translated.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
