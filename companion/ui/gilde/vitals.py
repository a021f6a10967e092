"""The points and conditions that stay in sight on every tab."""

from collections.abc import Sequence
from functools import partial

from companion.rules.gilde.character import Dying
from companion.rules.gilde.creature import AP_PER_TURN
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.names import conditions, joined
from companion.ui.i18n import _, pgettext
from companion.ui.screen import later
from companion.ui.theme import Style, Tone
from companion.ui.widgets.base import Child, Tap
from companion.ui.widgets.button import Button, Look
from companion.ui.widgets.dock import vital
from companion.ui.widgets.icons import pips
from companion.ui.widgets.layout import Row
from companion.ui.widgets.text import Span, Text


def vitals(app: GildeApp) -> Sequence[Child]:
    hero = app.hero

    def editor(name: str, module: str = "points") -> Tap:
        view = partial(later(f"gilde.sheet.{module}", name), who=hero.who)
        return app.opener_once(view, f"{name} {hero.id}")

    ap = pips(hero.ap, AP_PER_TURN) if hero.ap <= AP_PER_TURN else str(hero.ap)
    tiles = [
        vital(pgettext("gilde", "LP"), str(hero.life), editor("life"), of=str(hero.max_life)),
        vital(pgettext("gilde", "DP"), str(hero.guard), editor("guard"), of=str(hero.max_guard)),
        vital(_("Mana"), str(hero.mana), editor("mana"), of=str(hero.max_mana)),
        vital(pgettext("gilde", "AP"), ap, editor("action_points"), spoken=str(hero.ap)),
    ]
    urgent = hero.dying is Dying.CHOOSING or hero.coin_is_due
    text = joined(*conditions(hero), urgent and _("tap to decide"))
    coin = hero.fate_coin and not hero.dying and _("Fate coin")
    rest = (Span(f" · {coin}" if text else coin, Style.SMALL, Tone.ACCENT),) if coin else ()
    line = Button(
        joined(text, coin),
        editor("dying", "dying") if hero.dying else editor("statuses", "statuses"),
        look=Look.PLAIN,
        face=Text(text, Style.STRONG if urgent else Style.SMALL, Tone.BAD, rest),
        padding=(6, 6),
        grow=1,
    )
    return [Row(tiles, level=True), bool(text or coin) and line]
