"""Search through the journal. Only the pages whose index has the words are read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from companion.play import reading
from companion.play.journal import Journal
from companion.play.notes import Noted
from companion.play.page_index import PageIndex, Terms, terms_of
from companion.play.reading import Line
from companion.play.store import Store
from companion.ui.engine.games import GameScreens
from companion.ui.kit.i18n import NP_, _
from companion.ui.search.matching import Word, folded, holds

_LINES_KEPT = 1000
_SHARED_KINDS = {Noted.kind: NP_("search", "note"), "dice.free": NP_("search", "dice")}


@dataclass
class Entries:
    """Keeps what it has folded, so there is one for each language."""

    _texts: dict[Terms, str] = field(default_factory=dict)
    _lines: dict[int, tuple[object, str]] = field(default_factory=dict)
    _codes: dict[str, str] = field(default_factory=dict)
    _pages: dict[str, tuple[str, list[str]]] = field(default_factory=dict)

    def find(
        self, screens: GameScreens, store: Store, journal: Journal, words: Sequence[Word]
    ) -> Iterator[Line]:
        """Newest first, and no further back than it is read."""

        def wanted(page: str, index: PageIndex) -> bool:
            if page not in self._pages:
                texts = [self._text(screens, terms) for terms in index.terms]
                self._pages[page] = "".join(texts), texts
            whole, texts = self._pages[page]
            is_near = all(word.stem in whole for word in words)
            return is_near and any(holds(text, words) for text in texts)

        for line in reading.lines(store, journal, wanted) if words else ():
            if line.entry.kind and holds(self._line(screens, line), words):
                yield line

    def _line(self, screens: GameScreens, line: Line) -> str:
        """The next letter mostly reads the same few pages again."""
        data, text = self._lines.get(line.number, (None, ""))
        if data is not line.entry.data:
            if len(self._lines) >= _LINES_KEPT:
                self._lines.clear()
            text = self._text(screens, terms_of(line.entry))
            self._lines[line.number] = line.entry.data, text
        return text

    def _text(self, screens: GameScreens, terms: Terms) -> str:
        if terms not in self._texts:
            codes, own_words = terms
            worded = "".join(self._code(screens, code) for code in codes.split())
            self._texts[terms] = worded + folded(own_words)
        return self._texts[terms]

    def _code(self, screens: GameScreens, code: str) -> str:
        if code not in self._codes:
            screens.load_wording()
            choice = code.partition("=")[2]
            kinds = {**_SHARED_KINDS, **screens.story().kinds}
            words = screens.story().choice(choice) if choice else _(kinds.get(code, ""))
            self._codes[code] = folded(words)
        return self._codes[code]
