"""The fate coin."""

from functools import partial

from companion.rules.gilde.actions.guild import SpendFate
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Who
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp, doing, objection
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note


def fate_button(app: GildeApp, hero: Character) -> Button:
    if not hero.fate_coin:
        return Button(_("Fate coin"), partial(_open_guild, app), caption=_("has none"))
    spend = SpendFate(who=hero.id)
    return doing(app, _("Fate coin"), spend, caption=_("spend it on a feat"), look=Look.OUTLINED)


def _open_guild(app: GildeApp) -> None:
    from companion.ui.gilde.table.guild import guild

    app.open(guild)


def fate_coin(app: GildeApp, who: Who) -> Screen:
    spend = SpendFate(who=who.id)
    why_not = objection(app, spend)
    main = roll_buttons(
        app, _("Spend it"), spend, why_not=why_not, then=app.close, rolls_dice=False
    )
    body = [
        Text(_("One feat may bend the rules or the world, if the game master agrees.")),
        note(_("When the night begins, heads gives a fate coin. It expires when the night ends.")),
    ]
    return Screen(body, title=_("Fate coin"), actions=[rule_link(app, "guild")], dock=[main])
