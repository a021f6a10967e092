"""A gift that has come by code: what it is, and for a weapon the trade that covers it."""

from collections.abc import Iterator
from functools import partial

from companion.rules.umbral.carving import Carving
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.gift import Gift
from companion.rules.umbral.terms import total
from companion.ui.engine.offer import Offer
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import switch
from companion.ui.kit.i18n import _, signed
from companion.ui.kit.layout import Grid, Row, card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.giving import Cover
from companion.ui.umbral.names import say
from companion.ui.umbral.runes.glyphs import strip
from companion.ui.umbral.runes.names import effect, marks_of, object_name, rune_names
from companion.ui.umbral.sheet.summary import dotted
from companion.ui.umbral.spells.words import uses_left, verb_and_thread

_ARRIVING = "arriving"
_RULE_SHOWN = 400


def receiving(app: UmbralApp, offer: Offer) -> Screen:
    gift: Gift = offer.gift
    owner: Character | None = offer.owner
    name = object_name(gift.object) if gift.object else named(gift.name)
    about = card(Text(name, Style.TITLE), *_facts(gift))
    if not (gift.weapon and owner and owner.trades):
        return Screen([about])
    return _with_trades(app, offer, owner, gift.weapon, about)


def _with_trades(
    app: UmbralApp, offer: Offer, owner: Character, weapon: Weapon, about: Child
) -> Screen:
    """The tap that picks the trade takes the weapon, so that no bonus is lost by default."""
    grazes = app.draft(Cover, _ARRIVING).grazes

    def take(trade: int | None) -> None:
        app.keep(Cover(), _ARRIVING)
        offer.take(offer.gift.command(owner.id, trade, grazes))

    def way(trade: int | None, label: str, look: Look) -> Button:
        bonus = total(owner.weapon_terms(weapon.but(trade=trade, grazes=grazes)))
        return Button(label, partial(take, trade), caption=signed(bonus), look=look)

    trades = [way(it.id, f"{named(it.name)} {it.grade}", Look.OUTLINED) for it in owner.trades]
    grazing = switch(
        _("The trade only grazes it"),
        grazes,
        lambda on: app.keep(Cover(grazes=on), _ARRIVING),
        caption=_("Half the grade, rounded down"),
    )
    return Screen(
        [about, heading(_("Take it with the trade that covers it")), Grid(trades), grazing],
        dock=[way(None, _("Take it with no trade"), Look.RAISED)],
    )


def _facts(gift: Gift) -> Iterator[Child]:
    if weapon := gift.weapon:
        potency = _("Potency {potency}").format(potency=weapon.potency)
        yield note(dotted([say(weapon.kind), potency]))
        yield from _runes(weapon.carving) if weapon.carving else ()
    elif gift.object:
        yield from _runes(gift.object)
    elif binding := gift.binding:
        maker = _("bound by {name}").format(name=named(binding.maker.name)) if binding.maker else ""
        yield note(dotted([verb_and_thread(binding.spell), uses_left(binding.uses_left), maker]))
    elif gift.work:
        rule = gift.work.rule.strip()
        yield note(_("Work of the gods"))
        yield bool(rule) and Text(rule if len(rule) <= _RULE_SHOWN else rule[:_RULE_SHOWN] + "…")


def _runes(carving: Carving) -> Iterator[Child]:
    runes = carving.runes or carving.inscription.runes
    yield Row([strip(runes, Tone.ACCENT), Text(rune_names(runes), Style.STRONG, grow=1)], gap=12)
    if facts := dotted([*marks_of(carving), *map(effect, carving.runes)]):
        yield note(facts)
