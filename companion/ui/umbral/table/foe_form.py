"""A foe's numbers, the same on the table and in the bestiary."""

from collections.abc import Callable

from companion.rules.umbral.foe import PROTECTION_CAP, Foe
from companion.rules.umbral.size import Size, inherited_fear
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.lists import heading, link
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.combat.opponent import potency_by_size
from companion.ui.umbral.names import say

_FACTORS = dict(zip(Size, ("÷4", "÷3", "÷2", "×1", "×2", "×3", "×4"), strict=True))


def foe_numbers(foe: Foe) -> str:
    return _("Attack {attack} · Defence {defence} · potency {potency}").format(
        attack=number(foe.attack), defence=number(foe.defence), potency=foe.scaled_potency
    )


def foe_form(
    app: UmbralApp, foe: Foe, store: Callable[[Foe, str], object], *, autofocus: bool = False
) -> list[Child]:
    """`store` takes the changed foe and the name of the field, by which edits merge."""

    def setter(field: str) -> Callable[[object], object]:
        return lambda value: store(foe.but(**{field: value}), field)

    def count(field: str, label: str, caption: str = "", low: int = 0, high: int = 999) -> Child:
        value = getattr(foe, field)
        return stepper(app, label, value, setter(field), low=low, high=high, caption=caption)

    rules = app.campaign.house_rules
    inherits = foe.fear is None
    inherited = inherits and inherited_fear(foe.size, rules) is not None
    fear = foe.fear_threshold(rules) or 0
    return [
        Field(_("Name"), foe.name, setter("name"), autofocus=autofocus),
        count("attack", pgettext("umbral number", "Attack"), low=-99),
        count("defence", _("Defence"), low=-99),
        count("max_stamina", _("Full stamina")),
        count("potency", _("Potency"), potency_by_size(foe)),
        heading(_("Size scales potency"), rule_link(app, "size")),
        chips([Option(size, say(size), _FACTORS[size]) for size in Size], foe.size, setter("size")),
        heading(
            _("Fear from its size") if inherits else _("Fear of its own"),
            inherited and assumed(app, "fear", _("Fear")),
            not inherits and link(_("take it from size"), lambda: setter("fear")(None)),
        ),
        stepper(app, _("Fear"), fear, setter("fear"), high=999, caption=_("0 frightens no one")),
        count(
            "protection",
            _("Protection"),
            _("the part of Defence that Drakh passes"),
            0,
            PROTECTION_CAP,
        ),
        count("vigor", _("Vigor"), _("against a shove"), low=-99),
        switch(_("Its blows pass armour"), foe.drakh, setter("drakh"), caption=_("as with Drakh")),
        Field(_("Notes"), foe.notes, setter("notes"), lines=2),
    ]
