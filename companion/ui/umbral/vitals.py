"""The pools and states that stay in sight on every tab."""

from collections.abc import Sequence

from companion.rules.umbral.character import BREATH_PER_EPISODE
from companion.ui.engine.games import SHEET_TAB
from companion.ui.kit.base import Child
from companion.ui.kit.button import icon_button
from companion.ui.kit.i18n import _, number
from companion.ui.kit.icons import Icon, icon, pips
from companion.ui.kit.pools import tag, tags, vital_count, vital_pool, vitals_strip
from companion.ui.kit.screen import Screen
from companion.ui.kit.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say


def states_button(app: UmbralApp) -> Child:
    picture = icon(Icon.AFFLICTED, Tone.BAD if app.hero.states else Tone.TEXT)
    return icon_button(picture, _("Change states"), app.opener_once(states_panel, "states"))


def vitals(app: UmbralApp) -> Sequence[Child]:
    hero, rules, panel = app.hero, app.campaign.house_rules, app.opener_once
    essence = hero.essence(rules), hero.max_essence(rules)
    strip = vitals_strip(
        vital_pool(_("Stamina"), hero.stamina, hero.max_stamina, panel(stamina_panel, "stamina")),
        bool(hero.threads or hero.essence_spent or hero.locked_essence)
        and vital_pool(_("Essence"), *essence, panel(essence_panel, "essence"), Tone.GREAT),
        hero.keeps_debt
        and vital_pool(_("Debt"), hero.debt, hero.debt_cap, panel(debt_panel, "debt"), Tone.MIXED),
        vital_count(
            _("Breath"),
            pips(hero.breath, BREATH_PER_EPISODE),
            panel(breath_panel, "breath"),
            spoken=number(hero.breath),
        ),
    )
    # The Sheet has them under the name.
    return [strip, app.place != SHEET_TAB and tags(*(tag(say(each)) for each in hero.states))]


# The strip is on every tab, and each of these belongs to one that may never be opened.


def stamina_panel(app: UmbralApp) -> Screen:
    from companion.ui.umbral.sheet.pools import stamina

    return stamina(app)


def essence_panel(app: UmbralApp) -> Screen:
    from companion.ui.umbral.sheet.pools import essence

    return essence(app)


def debt_panel(app: UmbralApp) -> Screen:
    from companion.ui.umbral.prayer.debt import debt

    return debt(app)


def breath_panel(app: UmbralApp) -> Screen:
    from companion.ui.umbral.sheet.breath import breath

    return breath(app)


def states_panel(app: UmbralApp) -> Screen:
    from companion.ui.umbral.impulses.states import states

    return states(app)
