"""A foe's numbers, the same on the table, in the bestiary and in a draft."""

from collections.abc import Callable
from functools import partial

from companion.rules.encounter.prepared import StartEncounter
from companion.rules.umbral.character import Character
from companion.rules.umbral.combat import Weapon
from companion.rules.umbral.deadliness.muster import can_fight, muster
from companion.rules.umbral.foe import PROTECTION_CAP, Foe
from companion.rules.umbral.size import Size, inherited_fear
from companion.ui.engine.games import EncounterScreens
from companion.ui.forms.fold import fold
from companion.ui.forms.numbers import stepper
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.lists import heading, link
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.table.seat_form import seat_form, seat_numbers

_FACTORS = dict(zip(Size, ("÷4", "÷3", "÷2", "×1", "×2", "×3", "×4"), strict=True))
_MOST = 999


def foe_numbers(foe: Foe) -> str:
    if not foe.numbers_known:
        return _("Its numbers were not told")
    return _("Defence {defence} · Attack {attack} · potency {potency}").format(
        attack=number(foe.attack), defence=number(foe.defence), potency=foe.scaled_potency
    )


def foe_form(app: UmbralApp, foe: Foe, keep: Callable[[Foe], object]) -> list[Child]:
    def put(field: str, value: object) -> None:
        keep(foe.but(**{field: value}))

    def count(field: str, label: str, caption: str = "", low: int = 0, high: int = _MOST) -> Child:
        value = getattr(foe, field)
        return stepper(app, label, value, partial(put, field), low=low, high=high, caption=caption)

    def sizes() -> list[Child]:
        options = [Option(size, say(size), _FACTORS[size]) for size in Size]
        return [chips(options, foe.size, partial(put, "size"))]

    def rare() -> list[Child]:
        inherits = foe.fear is None
        return [
            heading(
                _("Fear from its size") if inherits else _("Fear of its own"),
                not inherits and link(_("take it from size"), partial(put, "fear", None)),
            ),
            stepper(
                app,
                _("Fear"),
                fear or 0,
                partial(put, "fear"),
                high=_MOST,
                caption=_("0 frightens no one"),
            ),
            count(
                "protection",
                _("Protection"),
                _("the part of Defence that Drakh passes"),
                high=PROTECTION_CAP,
            ),
            count("vigor", _("Vigor"), _("against a shove"), low=-99),
            switch(
                _("Its blows pass armour"),
                foe.drakh,
                partial(put, "drakh"),
                caption=_("as with Drakh"),
            ),
        ]

    rules = app.campaign.house_rules
    fear = foe.fear_threshold(rules)
    sized = _("{size}: {potency}").format(size=say(foe.size), potency=foe.scaled_potency)
    unusual = [
        fear and f"{_('Fear')} {fear}",
        foe.protection and f"{_('Protection')} {foe.protection}",
        foe.vigor and f"{_('Vigor')} {number(foe.vigor)}",
        foe.drakh and "Drakh",
    ]
    return [
        Field(_("Name"), foe.name, partial(put, "name"), autofocus=not (foe.name or foe.id)),
        count("defence", _("Defence"), low=-99),
        count("attack", pgettext("umbral number", "Attack"), low=-99),
        count("potency", _("Potency"), sized if foe.size.steps else ""),
        foe.tracked and count("max_stamina", _("Full stamina")),
        *fold(app, "foe size", _("Size"), say(foe.size), sizes),
        *fold(app, "foe more", _("Fear and armour"), " · ".join(it for it in unusual if it), rare),
        foe.fear is None and bool(inherited_fear(foe.size, rules)) and Assumed(_("Fear"), "fear"),
        foe.tracked
        and switch(_("Numbers hidden from the players"), foe.secret, partial(put, "secret")),
        Field(_("Notes"), foe.notes, partial(put, "notes"), lines=2),
    ]


ENCOUNTER = EncounterScreens(
    blank=Foe,
    numbers=foe_numbers,
    form=foe_form,
    start=lambda encounter: StartEncounter(encounter=encounter),
    told=lambda: _("A foe's stamina and notes are never in it."),
    tells_numbers=True,
    seat_form=seat_form,
    seat_numbers=seat_numbers,
    muster=muster,
    is_unarmed=lambda fighter: isinstance(fighter, Character) and not fighter.weapons,
    unarmed=lambda names: _("No weapon for {names}: one of potency {potency} stands in.").format(
        names=names, potency=Weapon().potency
    ),
    can_fight=can_fight,
    rounds=lambda: pgettext("umbral", "Rounds"),
    tactics=lambda: _(
        "The party all strike the weakest foe with their best weapons, each foe strikes one of "
        "them at random, the large sweep as many as they can, states last, and nobody casts, "
        "spends breath, flees or gets up from 0."
    ),
)
