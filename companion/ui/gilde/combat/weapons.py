"""Describing a weapon."""

from collections.abc import Callable
from functools import partial

from companion.rules.edits import RemoveItem, add_item, set_changed
from companion.rules.gilde.actions.attacks import Attack
from companion.rules.gilde.actions.sheet import path_of
from companion.rules.gilde.creature import Who
from companion.rules.gilde.movement import MELEE_REACH
from companion.rules.gilde.traits import MAX_MODIFIER
from companion.rules.gilde.weapon import MAX_DICE, MAX_SIDES, Style, Weapon
from companion.rules.model import find
from companion.ui.forms.numbers import NumberQuestion, ask_number, stepper
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.plan import Plan
from companion.ui.gilde.giving import start_giving
from companion.ui.gilde.names import say, short
from companion.ui.gilde.odds import fell_text, mean_text
from companion.ui.gilde.phrases import die_name, distance, joined, weapon_dice
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look, icon_button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, decimal, pgettext, signed
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, link, list_row
from companion.ui.kit.screen import Screen
from companion.ui.kit.words import named

USUAL_SIDES = (4, 6, 8, 10, 12)


def reach(weapon: Weapon) -> str:
    """Empty for a ranged weapon until its range is entered."""
    if weapon.style is Style.RANGED and not weapon.range:
        return ""
    return distance(weapon.range or MELEE_REACH)


def weapon_text(weapon: Weapon) -> str:
    dice = f"{weapon_dice(weapon)} + {short(weapon.style.attribute)}"
    return joined(dice, say(weapon.style), weapon.range > 0 and distance(weapon.range))


def weapons_heading(app: GildeApp, who: Who) -> Child:
    return heading(_("Weapons"), new_weapon_link(app, who))


def new_weapon_link(app: GildeApp, who: Who) -> Child:
    return link(_("+ weapon"), app.opener(_new, who), _("Add a weapon"))


def weapon_row(app: GildeApp, who: Who, weapon: Weapon) -> Button:
    """With what it would do to the target on its button."""
    forecast = Plan(app, who, weapon.id).attack.forecast(app.campaign)
    lines = weapon_text(weapon), joined(mean_text(forecast), fell_text(forecast))
    edit, about = app.opener(_editor, who, weapon.id), "\n".join(filter(None, lines))
    return list_row(named(weapon.name), about, edit, key=f"weapon {weapon.id}")


def dice_choices(app: GildeApp, weapon: Weapon, keep: Callable[[Weapon], object]) -> list[Child]:
    def choose_sides(sides: int) -> None:
        keep(weapon.but(sides=sides))

    unusual = weapon.sides not in USUAL_SIDES
    question = NumberQuestion(_("Sides of the die"), weapon.sides, choose_sides, 1, MAX_SIDES)
    other = Button(
        die_name(weapon.sides) if unusual else "…",
        partial(ask_number, app, question),
        selected=unusual,
        spoken=question.title,
    )
    styles = [Option(each, say(each), f"+ {short(each.attribute)}") for each in Style]
    sides = [Option(each, die_name(each)) for each in USUAL_SIDES]
    return [
        chips(styles, weapon.style, lambda style: keep(weapon.but(style=style))),
        chips(sides, weapon.sides, choose_sides, extra=[other]),
        stepper(
            app,
            _("Number of dice"),
            weapon.count,
            lambda count: keep(weapon.but(count=count)),
            low=1,
            high=MAX_DICE,
        ),
    ]


def _range(app: GildeApp, weapon: Weapon, keep: Callable[[Weapon], object]) -> Child:
    """In melee the count starts at the usual reach, which is stored as 0."""
    melee = weapon.style is not Style.RANGED
    least = int(MELEE_REACH) if melee else 0
    return stepper(
        app,
        pgettext("gilde", "Range"),
        weapon.range or least,
        lambda fields: keep(weapon.but(range=fields if fields > least else 0)),
        low=least,
        caption=reach(weapon) or _("not entered yet"),
        shown=decimal(MELEE_REACH) if melee and not weapon.range else "",
    )


def weapon_fields(app: GildeApp, weapon: Weapon, keep: Callable[[Weapon], object]) -> list[Child]:
    return [
        Field(_("Name"), weapon.name, lambda name: keep(weapon.but(name=name))),
        *dice_choices(app, weapon, keep),
        stepper(
            app,
            _("Extra damage"),
            weapon.bonus,
            lambda bonus: keep(weapon.but(bonus=bonus)),
            low=-MAX_MODIFIER,
            high=MAX_MODIFIER,
            shown=signed(weapon.bonus),
        ),
        _range(app, weapon, keep),
        Field(_("Notes"), weapon.notes, lambda notes: keep(weapon.but(notes=notes)), lines=2),
    ]


def _new(app: GildeApp, who: Who) -> Screen:
    """A draft until it is added, so that backing out leaves nothing on the sheet."""
    weapon = app.draft(Weapon, who)

    def added() -> None:
        app.keep(Weapon(), who)
        app.close()

    add = partial(app.do, add_item(path_of(who, "weapons"), weapon), then=added)
    mean = mean_text(Attack(who=who, weapon=weapon).forecast(app.campaign))
    main = Button(_("Add it"), add, caption=joined(weapon_text(weapon), mean), look=Look.PRIMARY)
    fields = weapon_fields(app, weapon, lambda changed: app.keep(changed, who))
    return Screen(fields, title=_("New weapon"), dock=[Grid([main])])


def _editor(app: GildeApp, who: Who, weapon_id: int) -> Screen:
    weapon = find(app.campaign.creature(who).weapons, weapon_id)
    path = path_of(who, "weapons", weapon_id)

    def keep(changed: Weapon) -> None:
        app.do(set_changed(path, weapon, changed), merge=path)

    delete = icon_button(icon(Icon.DELETE), _("Delete"), partial(app.do, RemoveItem(path=path)))
    giver = who.character_id
    give = giver is not None and Button(_("Give to…"), partial(start_giving, app, giver, weapon_id))
    return Screen([*weapon_fields(app, weapon, keep), give], title=_("Weapon"), actions=[delete])
