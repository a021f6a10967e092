"""A foe's numbers, the same on the table, in the bestiary and in a draft."""

from collections.abc import Callable
from functools import partial

from companion.rules.gilde.actions.foes import StartWithInitiative
from companion.rules.gilde.creature import Foe, Who
from companion.rules.gilde.deadliness.muster import can_fight, muster
from companion.rules.gilde.traits import MAX_MODIFIER, Attribute, Skill
from companion.rules.gilde.weapon import Weapon
from companion.rules.model import add, drop, find, put
from companion.ui.encounter.bestiary import kind_section
from companion.ui.encounter.game import foe_name, store
from companion.ui.engine.games import EncounterScreens
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.weapons import (
    weapon_fields,
    weapon_row,
    weapon_text,
    weapons_heading,
)
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import distance, joined, points_text, weapon_dice
from companion.ui.gilde.table.seat_form import seat_form, seat_numbers
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, pgettext, signed
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import Screen
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named

Keep = Callable[[Foe], object]


def weapons_text(foe: Foe) -> str:
    return joined(*(weapon_dice(it, foe.modifier(it.style.attribute)) for it in foe.weapons))


def edit(app: GildeApp, who: Who) -> Screen:
    foe = find(app.campaign.foes, who.id)
    weapons = [weapons_heading(app, who), *(weapon_row(app, who, it) for it in foe.weapons)]
    form = _form(app, foe, partial(store, app, ("foes", foe.id), foe), weapons)
    return Screen([*form, *kind_section(app, foe)], title=foe_name(foe.name))


def _kind_form(app: GildeApp, foe: Foe, keep: Keep) -> list[Child]:
    def arm() -> None:
        keep(foe.but(weapons=add(foe.weapons, Weapon(name=_("Weapon")))))

    def fields(weapon: Weapon) -> list[Child]:
        def change(changed: Weapon) -> None:
            keep(foe.but(weapons=put(foe.weapons, changed)))

        without = foe.but(weapons=drop(foe.weapons, weapon.id))
        return [
            *weapon_fields(app, weapon, change),
            Button(_("Remove"), partial(keep, without), tone=Tone.BAD),
        ]

    weapons: list[Child] = [heading(_("Weapons"), link(_("add"), arm, _("Add a weapon")))]
    for weapon in foe.weapons:
        key = f"foe weapon {weapon.id}"
        weapons += fold(app, key, named(weapon.name), weapon_text(weapon), partial(fields, weapon))
    return _form(app, foe, keep, weapons)


def _form(app: GildeApp, foe: Foe, keep: Keep, weapons: list[Child]) -> list[Child]:
    def traits(group: str, members: list[Attribute] | list[Skill]) -> list[Child]:
        values = getattr(foe, group)

        def write(trait: Attribute | Skill, value: int) -> None:
            keep(foe.but(**{group: values.but(**{trait.value: value})}))

        return [
            stepper(
                app, say(it), values[it], partial(write, it), low=-MAX_MODIFIER, high=MAX_MODIFIER
            )
            for it in members
        ]

    attributes = (f"{short(it)} {signed(n)}" for it in Attribute if (n := foe.attributes[it]))
    skills = (f"{say(it)} {signed(n)}" for it in Skill if (n := foe.skill_bonuses[it]))
    return [
        Field(
            _("Name"),
            foe.name,
            lambda name: keep(foe.but(name=name)),
            autofocus=not (foe.name or foe.id),
        ),
        stepper(
            app, _("Maximum LP"), foe.max_life, lambda n: keep(foe.with_maximum("life", n)), low=1
        ),
        stepper(app, _("Maximum DP"), foe.max_guard, lambda n: keep(foe.with_maximum("guard", n))),
        *weapons,
        *fold(
            app,
            "foe attributes",
            _("Attributes"),
            joined(*attributes),
            partial(traits, "attributes", list(Attribute)),
        ),
        *fold(
            app,
            "foe skills",
            _("Skills"),
            joined(*skills),
            partial(traits, "skill_bonuses", sorted(Skill, key=say)),
        ),
        stepper(
            app,
            pgettext("gilde", "Movement"),
            foe.movement,
            lambda fields: keep(foe.but(movement=fields)),
            caption=_("{distance} per AP").format(distance=distance(foe.movement)),
        ),
        Field(_("Notes"), foe.notes, lambda notes: keep(foe.but(notes=notes)), lines=2),
    ]


ENCOUNTER = EncounterScreens(
    blank=lambda: Foe(weapons=(Weapon(id=1, name=_("Weapon")),)),
    numbers=lambda foe: joined(points_text(foe), weapons_text(foe)),
    form=_kind_form,
    start=lambda encounter: StartWithInitiative(encounter=encounter),
    told=lambda: _("Of a foe it tells the name, statuses and cover, and never a number."),
    start_rolls_dice=True,
    seat_form=seat_form,
    seat_numbers=seat_numbers,
    muster=muster,
    can_fight=can_fight,
    rounds=lambda: pgettext("gilde", "Rounds"),
    tactics=lambda: _(
        "Everyone gets up if prone and attacks once a turn with their best weapon, the party the "
        "weakest foe and each foe one of them at random, and nobody flanks, casts, heals, flees "
        "or fights on after dropping."
    ),
    is_unarmed=lambda fighter: fighter.tracked and not fighter.weapons,
    unarmed=lambda names: _("No weapon, and so no damage: {names}.").format(names=names),
)
