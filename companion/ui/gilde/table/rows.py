"""One line of the Table for a foe, a character or a seat."""

from dataclasses import replace

from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Creature, Foe, Seat
from companion.rules.gilde.fight import Place
from companion.ui.encounter.rows import FoeRow, foe_row
from companion.ui.encounter.seats import seat_emblem
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.attack import attack
from companion.ui.gilde.phrases import ap_text, conditions, joined, unbroken
from companion.ui.gilde.table.fighter import fighter
from companion.ui.gilde.table.foes import weapons_text
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.emblem import emblem_of
from companion.ui.kit.i18n import _, number
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.lists import link, list_row
from companion.ui.kit.pools import pool_row, tag
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named

_USUAL_DAMAGE = range(1, 18)
_EMBLEM = 28


def creature_row(app: GildeApp, creature: Creature, place: Place | None = None) -> Widget:
    fight = app.campaign.fight
    has_turn = place is not None and fight is not None and fight.has_turn(place.who)
    lead = place is not None and _initiative(place, creature, has_turn)
    details, states = app.opener(fighter, creature.who), conditions(creature)
    guard = creature.guard > 0 and unbroken(_("{guard} DP").format(guard=creature.guard))
    turn = has_turn and joined(_("their turn"), creature.tracked and ap_text(creature.ap))
    if isinstance(creature, Foe):
        row = FoeRow(
            foe=creature,
            points=(creature.life, creature.max_life),
            states=states,
            marks=[guard] if guard and creature.tracked else [],
            spoken=joined(place is not None and _("Foe"), turn),
            about=weapons_text(creature),
            amounts=_USUAL_DAMAGE,
            details=details,
            lead=lead,
            shortcut=creature.can_act and _attack_link(app, creature),
        )
        return foe_row(app, row, highlighted=has_turn)
    name, key = named(creature.name), f"{creature.who.side} {creature.id}"
    if isinstance(creature, Seat):
        seated = list_row(name, joined(*states), details, selected=has_turn or None, key=key)
        row_of_seat = replace(seated, caption=joined(*states, turn))
        return _led(row_of_seat, lead, seat_emblem(app, creature, _EMBLEM))
    assert isinstance(creature, Character)
    beside = [*map(tag, states), guard and Text(guard, Style.LEGEND, Tone.MUTED)]
    bar = pool_row(
        name,
        creature.life,
        creature.max_life,
        details,
        *(each for each in beside if each),
        caption=joined(guard, *states, turn),
        selected=has_turn or None,
        key=key,
    )
    return _led(bar, lead, emblem_of(creature, _EMBLEM))


def _attack_link(app: GildeApp, foe: Foe) -> Button:
    spoken = _("{name} attacks…").format(name=named(foe.name))
    return link(_("it attacks"), app.opener(attack, foe.who), spoken)


def _led(row: Button, *leads: Child) -> Button:
    assert row.face
    return replace(row, face=Row([*leads, replace(row.face, grow=1)], gap=8))


def _initiative(place: Place, creature: Creature, has_turn: bool) -> Widget:
    """The order mixes both sides. Colour is not the only sign: foes have no emblem."""
    tone = Tone.BAD if isinstance(creature, Foe) else Tone.ACCENT
    ap = has_turn and creature.tracked and Text(ap_text(creature.ap), Style.CAPTION, centred=True)
    count = Text(number(place.initiative), Style.STRONG, tone, centred=True)
    return Column([count, ap], gap=0, width=34, centred=True)
