"""The numbers and states that stay in sight on every tab."""

from collections.abc import Sequence

from companion.rules.umbral.character import BREATH_PER_EPISODE
from companion.ui.forms.dock import vital
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import icon_button
from companion.ui.kit.i18n import _, number
from companion.ui.kit.icons import Icon, icon, pips
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.screen import later
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say

_EDITORS = {
    "stamina": later("umbral.sheet.pools", "stamina"),
    "essence": later("umbral.sheet.pools", "essence"),
    "debt": later("umbral.prayer.debt", "debt"),
    "breath": later("umbral.sheet.breath", "breath"),
    "defence": later("umbral.sheet.defence", "defence"),
    "states": later("umbral.impulses.states", "states"),
}


def _edit(app: UmbralApp, what: str) -> Tap:
    return app.opener_once(_EDITORS[what], what)


def states_button(app: UmbralApp) -> Child:
    tone = Tone.BAD if app.hero.states else Tone.TEXT
    return icon_button(icon(Icon.AFFLICTED, tone), _("Change states"), _edit(app, "states"))


def vitals(app: UmbralApp) -> Sequence[Child]:
    hero, rules = app.hero, app.campaign.house_rules

    def pool(label: str, what: str, now: int, most: int) -> Child:
        return vital(label, number(now), _edit(app, what), of=number(most))

    prays = hero.keeps_debt
    casts = bool(hero.threads) or not prays
    breath = pips(hero.breath, BREATH_PER_EPISODE)
    tiles = [
        pool(_("Stamina"), "stamina", hero.stamina, hero.max_stamina),
        casts and pool(_("Essence"), "essence", hero.essence(rules), hero.max_essence(rules)),
        prays and pool(_("Debt"), "debt", hero.debt, hero.debt_cap),
        vital(_("Breath"), breath, _edit(app, "breath"), spoken=number(hero.breath)),
        vital(_("Defence"), number(hero.defence), _edit(app, "defence")),
    ]
    return [Row(tiles, level=True, gap=4 if casts and prays else 6), _states_line(app)]


def _states_line(app: UmbralApp) -> Child:
    """There is no height for a target, so it shows the icon of the button that changes them."""
    states = " · ".join(map(say, app.hero.states))
    line = Row([icon(Icon.AFFLICTED, Tone.BAD, 16), Text(states, Style.SMALL, Tone.BAD, grow=1)])
    return bool(states) and Column([line], padding=(6, 0))
