"""The numbers and states that stay in sight on every tab."""

from collections.abc import Sequence

from companion.rules.umbral.character import BREATH_PER_EPISODE
from companion.rules.umbral.gods import Calling
from companion.ui.i18n import _, number
from companion.ui.screen import later
from companion.ui.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.widgets.base import Child, Tap
from companion.ui.widgets.button import Button, Look, icon_button
from companion.ui.widgets.dock import vital
from companion.ui.widgets.icons import Icon, icon, pips
from companion.ui.widgets.layout import Row
from companion.ui.widgets.text import Text


def _open_states(app: UmbralApp) -> Tap:
    return app.opener_once(later("umbral.impulses.states", "states"), "states")


def states_button(app: UmbralApp) -> Child:
    """The line of states is there only while there is one, so this is the way to the first."""
    tone = Tone.BAD if app.hero.states else Tone.TEXT
    return icon_button(icon(Icon.AFFLICTED, tone), _("Change states"), _open_states(app))


def vitals(app: UmbralApp) -> Sequence[Child]:
    hero, rules = app.hero, app.campaign.house_rules

    def editor(name: str, module: str = "sheet.vital_editors") -> Tap:
        return app.opener_once(later(f"umbral.{module}", name), name)

    prays = hero.faith.calling is not Calling.NONE or hero.debt > 0
    casts = bool(hero.threads) or not prays
    essence, most = number(hero.essence(rules)), number(hero.max_essence(rules))
    breath = pips(hero.breath, BREATH_PER_EPISODE)
    tiles = [
        vital(_("Stamina"), number(hero.stamina), editor("stamina"), of=number(hero.max_stamina)),
        casts and vital(_("Essence"), essence, editor("essence"), of=most),
        prays
        and vital(
            _("Debt"), number(hero.debt), editor("debt", "prayer.debt"), of=number(hero.debt_cap)
        ),
        vital(_("Breath"), breath, editor("breath"), spoken=number(hero.breath)),
        vital(_("Defence"), number(hero.defence), editor("defence")),
    ]
    states = " · ".join(map(say, hero.states))
    suffering = Button(
        _("States: {states}").format(states=states),
        _open_states(app),
        look=Look.PLAIN,
        face=Text(states, Style.SMALL, Tone.BAD),
        padding=(6, 4),
        grow=1,
    )
    return [Row(tiles, level=True, gap=4 if casts and prays else 6), bool(states) and suffering]
