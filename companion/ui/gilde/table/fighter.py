"""Everything the table can do with one character, seat or foe."""

from functools import partial

from companion.rules.encounter.foes import RemoveFoe
from companion.rules.gilde.actions.turns import LeaveFight, MoveInOrder, SetInitiative
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Creature, Foe, Side, Who
from companion.rules.limits import MAX_NUMBER
from companion.ui.encounter.seats import seat_panel
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.attack import attack
from companion.ui.gilde.combat.deeds import deeds
from companion.ui.gilde.combat.falling import falling
from companion.ui.gilde.combat.initiative import initiative
from companion.ui.gilde.combat.readying import readied_banner
from companion.ui.gilde.phrases import ap_text, joined, mana_text, points_text
from companion.ui.gilde.rolls.check import check_panel, save
from companion.ui.gilde.rolls.opposed import opposed
from companion.ui.gilde.sheet.dying import dying_controls
from companion.ui.gilde.sheet.editors import identity
from companion.ui.gilde.sheet.points import damage_or_healing, points_stepper
from companion.ui.gilde.sheet.recovery import recovery
from companion.ui.gilde.sheet.statuses import cover_choice, status_toggles
from companion.ui.gilde.table.foes import edit
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, icon_button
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
    is_foe, tracked = who.side is Side.FOES, creature.tracked
    remove = partial(app.do, RemoveFoe(foe=who.id))
    edit_label = _("Edit {name}").format(name=named(creature.name))
    editor = {
        Side.PARTY: app.opener(identity, who),
        Side.SEATS: app.opener(seat_panel, who.id),
        Side.FOES: app.opener(edit, who),
    }[who.side]
    return Screen(
        [
            *(_rolls(app, creature) if tracked else [note(_("Its points are on another phone."))]),
            heading(pgettext("gilde", "Statuses")),
            status_toggles(app, creature),
            cover_choice(app, creature),
            readied_banner(app, creature),
            *(_place(app, creature) if tracked or not is_foe else ()),
            *(recovery(app, hero) if hero else ()),
            *(_by_hand(app, creature) if tracked else ()),
            is_foe and bool(creature.notes) and note(creature.notes),
        ],
        title=named(creature.name),
        actions=[
            is_foe and icon_button(icon(Icon.DELETE), _("Delete"), remove),
            (tracked or not is_foe) and icon_button(icon(Icon.EDIT), edit_label, editor),
        ],
    )


def _rolls(app: GildeApp, creature: Creature) -> list[Child]:
    who, hero = creature.who, creature if isinstance(creature, Character) else None
    rolls = [
        (pgettext("gilde", "Attack"), app.opener(attack, who)),
        (pgettext("gilde", "Actions"), app.opener(deeds, who)),
        (_("Check"), app.opener(check_panel, who)),
        (pgettext("gilde short", "Save"), app.opener(save, who)),
        (pgettext("gilde", "Contest"), app.opener(opposed, who)),
        (pgettext("gilde", "Fall"), app.opener(falling, who)),
    ]
    mana = hero is not None and mana_text(hero.mana)
    left = _("Beaten") if isinstance(creature, Foe) and creature.is_gone else ap_text(creature.ap)
    return [
        Text(joined(points_text(creature), mana, left), Style.STRONG),
        *(dying_controls(app, hero) if hero else ()),
        damage_or_healing(app, who),
        Grid([Button(label, opens) for label, opens in rolls], columns=3),
    ]


def _by_hand(app: GildeApp, creature: Creature) -> list[Child]:
    def steppers() -> list[Child]:
        return [
            points_stepper(app, creature, "life"),
            points_stepper(app, creature, "guard"),
            isinstance(creature, Character) and points_stepper(app, creature, "mana"),
            points_stepper(app, creature, "ap"),
        ]

    return fold(app, "by hand", _("Set by hand"), "", steppers)


def _place(app: GildeApp, creature: Creature) -> list[Child]:
    who, fight = creature.who, app.campaign.fight
    at = fight.index(who) if fight else None
    value = fight.order[at].initiative if fight and at is not None else None

    def write(initiative: int) -> None:
        app.do(SetInitiative(who=who, initiative=initiative))

    title = pgettext("gilde", "Initiative")
    typed = partial(ask_number, app, NumberQuestion(title, value, write, -MAX_NUMBER))
    if fight is None or at is None or value is None:
        roll = creature.tracked and Button(_("Roll initiative"), app.opener(initiative, who))
        return [heading(_("Not in the fight")), Grid([roll, Button(_("Type it in"), typed)])]

    def mover(label: str, by: int, why_not: str) -> Button:
        move = partial(app.do, MoveInOrder(who=who, by=by))
        allowed = 0 <= at + by < len(fight.order)
        return Button(label, move, why_not="" if allowed else why_not, repeats=True)

    position = _("Place {place} of {count} in the order")
    buttons = [
        mover(_("Earlier"), -1, _("is first")),
        mover(pgettext("gilde", "Later"), 1, _("is last")),
        Button(f"{title} {number(value)}", typed),
        Button(_("Leave the fight"), partial(app.do, LeaveFight(who=who))),
    ]
    return [
        heading(position.format(place=at + 1, count=len(fight.order))),
        Grid(buttons, columns=2),
    ]
