"""The points and conditions that stay in sight on every tab."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.rules.gilde.creature import AP_PER_TURN
from companion.ui.forms.dock import vital
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.phrases import conditions, joined
from companion.ui.kit.base import Child, Tap
from companion.ui.kit.button import Button, icon_button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon, pips
from companion.ui.kit.layout import Row
from companion.ui.kit.picture import Picture
from companion.ui.kit.screen import later
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone

# Tiles share the strip by the length of their figures, counted in characters.
_NARROWEST = 5
_COIN = Picture(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
    '<circle cx="12" cy="12" r="10.5" fill="$chosen" stroke="$ink" stroke-width="1.8"/>'
    '<path d="M12 5l1.9 5.1L19 12l-5.1 1.9L12 19l-1.9-5.1L5 12l5.1-1.9z" fill="$ink"/></svg>',
    28,
    Tone.ACCENT,
)


def vitals(app: GildeApp) -> Sequence[Child]:
    hero, editor = app.hero, partial(_editor, app)

    def pool(label: str, name: str, now: int, most: int) -> Button:
        tile = vital(label, str(now), editor(name), of=str(most))
        return replace(tile, grow=max(_NARROWEST, len(f"{most}/{most}")))

    ap = pips(hero.ap, AP_PER_TURN) if hero.ap <= AP_PER_TURN else str(hero.ap)
    turn = vital(pgettext("gilde", "AP"), ap, editor("action_points"), spoken=str(hero.ap))
    tiles = [
        pool(pgettext("gilde", "LP"), "life", hero.life, hero.max_life),
        pool(pgettext("gilde", "DP"), "guard", hero.guard, hero.max_guard),
        pool(_("Mana"), "mana", hero.mana, hero.max_mana),
        replace(turn, grow=_NARROWEST),
    ]
    return [Row(tiles, level=True), _conditions(app)]


def _conditions(app: GildeApp) -> Child:
    """Cover and a readied action are no bad news, so alone they are not red."""
    hero = app.hero
    urgent, afflicted = hero.must_decide, hero.dying or hero.statuses or hero.silenced
    text = joined(*conditions(hero), urgent and _("tap to decide"))
    if not text:
        return None
    tone, name = Tone.BAD if afflicted else Tone.TEXT, "dying" if hero.dying else "statuses"
    words = Text(text, Style.STRONG if urgent else Style.BODY, tone, grow=1)
    face = Row([words, icon(Icon.RIGHT, Tone.MUTED)])
    return Button(text, _editor(app, name, name), face=face, padding=(6, 3), grow=1)


def coin_button(app: GildeApp) -> Child:
    spend = _editor(app, "fate_coin", "fate")
    return app.hero.fate_coin and icon_button(_COIN, _("Fate coin"), spend)


def _editor(app: GildeApp, name: str, module: str = "points") -> Tap:
    view = partial(later(f"gilde.sheet.{module}", name), who=app.hero.who)
    return app.opener_once(view, f"{name} {app.who}")
