"""The four statuses, speech and cover."""

from functools import partial

from companion.rules.edits import set_fields
from companion.rules.gilde.actions.sheet import SetStatus, path_of
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Creature, Status, Who
from companion.ui.forms.dock import rule_link
from companion.ui.gilde.app import GildeApp, titled
from companion.ui.gilde.choices import cover_chips
from companion.ui.gilde.combat.deeds import deeds
from companion.ui.gilde.combat.falling import falling
from companion.ui.gilde.combat.readying import readied_banner
from companion.ui.gilde.names import say
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import N_, _, pgettext
from companion.ui.kit.layout import Column, Grid
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note

_EFFECTS = {
    Status.PRONE: N_("Prone: half movement; takes +1d6 in melee and −1d6 at range."),
    Status.BLIND: N_("Blind: hits nothing."),
    Status.GRAPPLED: N_("Grappled: cannot move. Breaking free costs 2 AP."),
    Status.FALLING: N_("Falling: 4 damage a field, halved by Acrobatics."),
}


def status_toggles(app: GildeApp, creature: Creature) -> Widget:
    """With what each status that is on does."""
    who = creature.who
    silence = isinstance(creature, Character) and Button(
        pgettext("gilde", "Mute"),
        partial(app.do, set_fields(path_of(who), silenced=not creature.silenced)),
        selected=creature.silenced,
        repeats=True,
    )
    chips = toggles(
        [Option(each, say(each)) for each in Status],
        creature.statuses,
        lambda it: app.do(SetStatus(who=who, status=it, on=it not in creature.statuses)),
        extra=[silence],
    )
    return Column([chips, *(note(_(_EFFECTS[each])) for each in creature.statuses)])


def cover_choice(app: GildeApp, creature: Creature) -> Widget:
    return cover_chips(
        creature.cover, lambda cover: app.do(set_fields(path_of(creature.who), cover=cover))
    )


def statuses(app: GildeApp, who: Who) -> Screen:
    creature = app.campaign.creature(who)
    buttons = [
        Button(pgettext("gilde", "Actions"), app.opener(deeds, who), look=Look.RAISED),
        Button(pgettext("gilde", "Fall"), app.opener(falling, who), look=Look.RAISED),
    ]
    body: list[Child] = [
        status_toggles(app, creature),
        cover_choice(app, creature),
        readied_banner(app, creature),
        Grid(buttons),
    ]
    title = titled(app, pgettext("gilde", "Statuses"), who)
    return Screen(body, title=title, actions=[rule_link(app, "statuses")])
