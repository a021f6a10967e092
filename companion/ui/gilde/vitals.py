"""The points and conditions that stay in sight on every tab."""

from collections.abc import Sequence

from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import AP_PER_TURN
from companion.ui.engine.games import SHEET_TAB
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.phrases import conditions, joined
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.icons import Icon, icon, pips
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.picture import Picture
from companion.ui.kit.pools import tag, tags, vital_count, vital_pool, vitals_strip
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone

_COIN = Picture(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
    '<circle cx="12" cy="12" r="10.5" fill="$chosen" stroke="$ink" stroke-width="1.8"/>'
    '<path d="M12 5l1.9 5.1L19 12l-5.1 1.9L12 19l-1.9-5.1L5 12l5.1-1.9z" fill="$ink"/></svg>',
    28,
    Tone.ACCENT,
)


def vitals(app: GildeApp) -> Sequence[Child]:
    hero, panel = app.hero, app.opener_once
    ap = pips(hero.ap, AP_PER_TURN) if hero.ap <= AP_PER_TURN else str(hero.ap)
    guard = hero.guard, hero.max_guard, panel(guard_panel, "guard")
    strip = vitals_strip(
        vital_pool(pgettext("gilde", "LP"), hero.life, hero.max_life, panel(life_panel, "life")),
        bool(hero.guard or hero.max_guard)
        and vital_pool(pgettext("gilde", "DP"), *guard, Tone.MIXED),
        bool(hero.max_mana)
        and vital_pool(_("Mana"), hero.mana, hero.max_mana, panel(mana_panel, "mana"), Tone.GREAT),
        vital_count(pgettext("gilde", "AP"), ap, panel(turn_panel, "ap"), spoken=str(hero.ap)),
    )
    coin = hero.fate_coin and icon_button(_COIN, _("Fate coin"), panel(fate_panel, "fate"))
    points = Row([Column([strip], grow=1), coin], gap=2) if coin else strip
    # The Sheet has them under the name.
    return [points, app.place != SHEET_TAB and _conditions(app)]


def condition_tags(hero: Character) -> list[tuple[str, Tone]]:
    """Cover and a readied action are no bad news, so alone they are not red."""
    tone = Tone.BAD if hero.dying or hero.statuses or hero.silenced else Tone.TEXT
    return [(each, tone) for each in conditions(hero) if each]


def _conditions(app: GildeApp) -> Child:
    hero = app.hero
    if hero.dying is None:
        return tags(*(tag(*each) for each in condition_tags(hero)))
    text = joined(*conditions(hero), hero.must_decide and _("tap to decide"))
    words = Text(text, Style.STRONG if hero.must_decide else Style.BODY, Tone.BAD, grow=1)
    face = Row([words, icon(Icon.RIGHT, Tone.MUTED)])
    opens = app.opener_once(dying_panel, "dying")
    return Button(text, opens, look=Look.PLAIN, face=face, padding=(0, 3), grow=1)


def statuses_button(app: GildeApp) -> Child:
    picture = icon(Icon.AFFLICTED, Tone.BAD if app.hero.statuses else Tone.TEXT)
    return icon_button(picture, _("Change statuses"), app.opener_once(statuses_panel, "statuses"))


# The strip is on every tab, and these belong to the Sheet, which may never be opened.


def life_panel(app: GildeApp) -> Screen:
    from companion.ui.gilde.sheet.points import life

    return life(app, app.hero.who)


def guard_panel(app: GildeApp) -> Screen:
    from companion.ui.gilde.sheet.points import guard

    return guard(app, app.hero.who)


def mana_panel(app: GildeApp) -> Screen:
    from companion.ui.gilde.sheet.points import mana

    return mana(app, app.hero.who)


def turn_panel(app: GildeApp) -> Screen:
    from companion.ui.gilde.sheet.points import action_points

    return action_points(app, app.hero.who)


def fate_panel(app: GildeApp) -> Screen:
    from companion.ui.gilde.sheet.fate import fate_coin

    return fate_coin(app, app.hero.who)


def dying_panel(app: GildeApp) -> Screen:
    from companion.ui.gilde.sheet.dying import dying

    return dying(app, app.hero.who)


def statuses_panel(app: GildeApp) -> Screen:
    from companion.ui.gilde.sheet.statuses import statuses

    return statuses(app, app.hero.who)
