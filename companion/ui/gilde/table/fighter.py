"""Everything the table can do with one character or foe."""

from functools import partial

from companion.rules.gilde.actions import foes, turns
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Creature, Who
from companion.rules.limits import MAX_NUMBER
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.gilde.app import GildeApp, change, panel
from companion.ui.gilde.combat.readying import readied_banner
from companion.ui.gilde.phrases import ap_text, joined, mana_text, points_text
from companion.ui.gilde.sheet.dying import dying_controls
from companion.ui.gilde.sheet.points import damage_or_healing, points_stepper
from companion.ui.gilde.sheet.recovery import recovery
from companion.ui.gilde.sheet.statuses import cover_choice, status_toggles
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style
from companion.ui.kit.words import named


def fighter(app: GildeApp, who: Who) -> Screen:
    creature = app.campaign.creature(who)
    hero = creature if isinstance(creature, Character) else None
    rolls = [
        (pgettext("gilde", "Attack"), "combat.attack.attack"),
        (pgettext("gilde", "Actions"), "combat.deeds.deeds"),
        (_("Check"), "rolls.check.check_panel"),
        (pgettext("gilde short", "Save"), "rolls.check.save"),
        (pgettext("gilde", "Contest"), "rolls.opposed.opposed"),
        (pgettext("gilde", "Fall"), "combat.falling.falling"),
    ]
    mana = hero is not None and mana_text(hero.mana)
    left = _("Beaten") if hero is None and creature.is_gone else ap_text(creature.ap)
    remove = partial(change, app, foes.remove_foe, foe_id=who.id)
    edit = panel(app, "sheet.editors.identity" if hero else "table.foes.edit", who)
    return Screen(
        [
            Text(joined(points_text(creature), mana, left), Style.STRONG),
            *(dying_controls(app, hero) if hero else ()),
            damage_or_healing(app, who),
            Grid(
                [Button(label, panel(app, path, who), look=Look.RAISED) for label, path in rolls],
                columns=3,
            ),
            heading(pgettext("gilde", "Statuses")),
            status_toggles(app, creature),
            cover_choice(app, creature),
            readied_banner(app, creature),
            *_place(app, creature),
            *(recovery(app, hero) if hero else ()),
            heading(_("Set by hand")),
            points_stepper(app, creature, "life"),
            points_stepper(app, creature, "guard"),
            hero is not None and points_stepper(app, hero, "mana"),
            points_stepper(app, creature, "ap"),
            hero is None and bool(creature.notes) and note(creature.notes),
        ],
        title=named(creature.name),
        actions=[
            hero is None and icon_button(icon(Icon.DELETE), _("Delete"), remove),
            icon_button(icon(Icon.EDIT), _("Edit"), edit),
        ],
    )


def _place(app: GildeApp, creature: Creature) -> list[Child]:
    who, fight = creature.who, app.campaign.fight
    at = fight.index(who) if fight else None
    value = fight.order[at].initiative if fight and at is not None else None

    def write(initiative: int) -> None:
        change(app, turns.set_initiative, who=who, initiative=initiative)

    title = pgettext("gilde", "Initiative")
    typed = partial(ask_number, app, NumberQuestion(title, value, write, -MAX_NUMBER))
    if fight is None or at is None or value is None:
        roll = Button(_("Roll initiative"), panel(app, "table.initiative.initiative", who))
        return [heading(_("Not in the fight")), Grid([roll, Button(_("Type it in"), typed)])]

    def mover(label: str, by: int, why_not: str) -> Button:
        move = partial(change, app, turns.move_in_order, who=who, by=by)
        allowed = 0 <= at + by < len(fight.order)
        return Button(label, move, why_not="" if allowed else why_not, repeats=True)

    leave = partial(change, app, turns.leave_fight, who=who)
    position = _("Place {place} of {count} in the order")
    buttons = [
        mover(_("Earlier"), -1, _("is first")),
        mover(pgettext("gilde", "Later"), 1, _("is last")),
        Button(f"{title} {number(value)}", typed),
        Button(_("Leave the fight"), leave),
    ]
    return [
        heading(position.format(place=at + 1, count=len(fight.order))),
        Grid(buttons, columns=2),
    ]
