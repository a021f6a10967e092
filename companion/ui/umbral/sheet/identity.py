"""Making a character, and changing what they are made of, on one live panel."""

from functools import partial

from companion.rules.umbral.attributes import Attribute
from companion.rules.umbral.gods import Lineage
from companion.rules.umbral.size import Size
from companion.rules.umbral.traits import MOST_SCORE
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.lists import heading, link, list_row
from companion.ui.kit.screen import Screen, later
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.sheet import weapons
from companion.ui.umbral.sheet.defence import protection_choice
from companion.ui.umbral.sheet.editing import setter
from companion.ui.umbral.sheet.trades import thread_editors, trade_editors

_FEEDS: dict[str, str] = {
    Attribute.VIGOR: N_("stamina, blows"),
    Attribute.DEXTERITY: N_("defence, shots, runes"),
    Attribute.WILL: N_("essence, prayer, impulses"),
}


def new_character(app: UmbralApp) -> Screen:
    return _panel(app, _("New character"), new=True)


def edit_sheet(app: UmbralApp) -> Screen:
    return _panel(app, _("Edit the sheet"), new=False)


def _panel(app: UmbralApp, title: str, *, new: bool) -> Screen:
    hero = app.hero
    lineages = [Option(each, say(each)) for each in Lineage]
    sizes = [Option(each, say(each)) for each in Size]
    more = app.opener(app.screens.house_rules, "attributes")
    faith = app.opener(later("umbral.prayer.faith", "faith"))
    return Screen(
        [
            Field(_("Name"), hero.name, setter(app, "name"), autofocus=new),
            heading(_("Attributes"), link(_("+ attribute"), more, _("More attributes"))),
            *(_attribute(app, name) for name in app.campaign.house_rules.attributes),
            new and note(_("Your table sets the starting numbers. The sample party has 1 to 3.")),
            heading(_("Trades: what you know how to do")),
            *trade_editors(app),
            *weapons.armoury(app),
            *protection_choice(app),
            heading(_("Threads: only for those who cast spells")),
            *thread_editors(app),
            heading(_("Lineage")),
            chips(lineages, hero.lineage, setter(app, "lineage"), columns=4),
            heading(_("Size")),
            chips(sizes, hero.size, setter(app, "size"), columns=4),
            heading(_("Priests and paladins")),
            list_row(_("Faith"), _("Calling, god, gift and precepts"), faith),
        ],
        title=title,
        actions=[rule_link(app, "sheet")],
        dock=[new and Button(_("Done"), app.close, look=Look.PRIMARY)],
    )


def _attribute(app: UmbralApp, name: str) -> Widget:
    return stepper(
        app,
        attribute_name(name),
        app.hero.attribute(name),
        partial(_set_attribute, app, name),
        low=-MOST_SCORE,
        high=MOST_SCORE,
        caption=_(_FEEDS.get(name, "")),
    )


def _set_attribute(app: UmbralApp, name: str, value: int) -> None:
    app.edit_character(lambda hero: hero.with_attribute(name, value), merge=(app.who, name))
