"""Which lineages may serve which gods."""

from companion.rules.umbral.gods import GODS_OF, Lineage
from companion.ui.forms.dock import rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import card
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer.words import whom_they_serve


def who_may_serve(app: UmbralApp) -> Screen:
    def entry(lineage: Lineage) -> Child:
        lines = [
            f"{say(calling)}: {whom_they_serve(lineage, calling)}"
            for calling, gods in GODS_OF.items()
            if lineage in gods
        ]
        if lineage is Lineage.HALF_ELF:
            lines.append(_("Never ordained, but they may swear: hence the half-elf templars."))
        return _entry(say(lineage), "\n".join(lines))

    serving = [each for each in Lineage if any(each in gods for gods in GODS_OF.values())]
    others = ", ".join(say(each) for each in Lineage if each not in serving)
    return Screen(
        [*map(entry, serving), _entry(others, _("Neither ordained nor sworn."))],
        title=_("Who may serve"),
        actions=[rule_link(app, "gods")],
    )


def _entry(title: str, text: str) -> Child:
    return card(Text(title, Style.STRONG, then=(Span(f"\n{text}", Style.SMALL, Tone.MUTED),)))
