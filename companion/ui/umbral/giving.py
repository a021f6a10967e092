"""Handing a weapon, an object, a binding or a work to another character."""

from collections.abc import Callable, Iterator

from companion.rules.model import Frozen, lookup
from companion.rules.umbral.actions.giving import Give, PartWith
from companion.rules.umbral.belongings import Belonging
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.gift import Gift
from companion.rules.umbral.terms import total
from companion.ui.forms.dock import MAIN_BUTTON
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import _, signed
from companion.ui.kit.layout import Grid, card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say


class Cover(Frozen):
    """The receiver's trade for a weapon."""

    trade: int | None = None
    grazes: bool = False


class _Gift(Frozen):
    to: int | None = None
    cover: Cover = Cover()


def give_button(app: UmbralApp, belonging: Belonging) -> Button:
    def start() -> None:
        app.keep(_Gift())
        app.open(giving if len(app.campaign.characters) > 1 else by_code, belonging)

    return Button(_("Give to…"), start, look=Look.RAISED)


def by_code(app: UmbralApp, belonging: Belonging) -> Screen:
    from companion.ui.data.share import gift_screen

    parting = PartWith(who=app.hero.id, belonging=belonging)
    return gift_screen(app, Gift.of(app.hero, belonging), what_leaves(app, belonging), parting)


def giving(app: UmbralApp, belonging: Belonging) -> Screen:
    giver, gift = app.hero, app.draft(_Gift)
    thing = belonging.of(giver)
    others = [each for each in app.campaign.characters if each.id != giver.id]
    taker = lookup(others, gift.to)

    def receiver(each: Character) -> Child:
        choose = _Gift(to=each.id)
        return Button(named(each.name), lambda: app.keep(choose), selected=each is taker)

    def give() -> None:
        if taker:
            app.do(Give(who=giver.id, belonging=belonging, to=taker.id, **dict(gift.cover)))
            app.close()
            app.tell(_("{taker} has it now.").format(taker=named(taker.name)))

    label = _("Give it to {name}").format(name=named(taker.name)) if taker else _("Give it")
    return Screen(
        [
            what_leaves(app, belonging),
            heading(_("Who receives it")),
            Grid(paged(app, "receivers", others, receiver)),
            Button(_("Someone on another phone"), app.opener(by_code, belonging)),
            *(
                cover_choice(taker, thing, gift.cover, lambda it: app.keep(gift.but(cover=it)))
                if taker and isinstance(thing, Weapon)
                else ()
            ),
        ],
        title=_("Give {name}").format(name=named(thing.name)),
        dock=[
            Button(
                label,
                give,
                why_not="" if taker else _("choose who receives it"),
                look=Look.PRIMARY,
                key=MAIN_BUTTON,
            )
        ],
    )


def what_leaves(app: UmbralApp, belonging: Belonging) -> Child:
    giver = app.hero
    leaves = _("{thing} leaves the sheet of {name}.").format(
        thing=named(belonging.of(giver).name), name=named(giver.name)
    )
    return card(Text(leaves), *map(note, _losses(app, belonging)))


def _losses(app: UmbralApp, belonging: Belonging) -> Iterator[str]:
    loss = PartWith(who=app.hero.id, belonging=belonging).loss(app.campaign)
    if loss.protection:
        yield _("Protection {change}").format(change=signed(-loss.protection))
    if loss.encumbrance:
        yield _("Encumbrance {change}").format(change=signed(loss.encumbrance))
    for state in loss.states:
        yield _("{state} is no longer cancelled.").format(state=say(state))
    if loss.still_locked:
        yield _("{essence} essence is locked until the last use.").format(essence=loss.still_locked)


def cover_choice(
    owner: Character, weapon: Weapon, cover: Cover, on_choose: Callable[[Cover], object]
) -> list[Child]:
    """Each trade, with the bonus that the weapon would have by it."""
    if not owner.trades:
        return []

    def option(trade: int | None, label: str) -> Option[int | None]:
        terms = owner.weapon_terms(weapon.but(trade=trade, grazes=cover.grazes))
        return Option(trade, label, signed(total(terms)))

    options = [option(None, _("No trade"))]
    options += [option(each.id, f"{named(each.name)} {each.grade}") for each in owner.trades]
    return [
        heading(_("The trade that covers it")),
        chips(options, cover.trade, lambda trade: on_choose(cover.but(trade=trade))),
        cover.trade is not None
        and switch(
            _("The trade only grazes it"),
            cover.grazes,
            lambda on: on_choose(cover.but(grazes=on)),
            caption=_("Half the grade, rounded down"),
        ),
    ]
