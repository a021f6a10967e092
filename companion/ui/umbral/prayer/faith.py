"""A character's calling, god, gift and precepts. What the lineage forbids is only warned of."""

from functools import partial

from companion.rules.edits import of_character, set_fields
from companion.rules.refusal import why_not
from companion.rules.umbral.gods import (
    MURNOS,
    NUCRO,
    Calling,
    gods_open_to,
    known_god,
    require_may_serve,
)
from companion.ui.forms.dock import rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import N_, _
from companion.ui.kit.lists import heading, link
from companion.ui.kit.marks import mark
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import explain
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.marks import god_mark
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer.errands import errand_list
from companion.ui.umbral.prayer.serving import who_may_serve
from companion.ui.umbral.prayer.words import FACES
from companion.ui.umbral.spells.learning import trades_marked

_CALLING_NOTES = {
    Calling.PRIEST: N_("A priest's debt cap is Will + the devout trade."),
    Calling.PALADIN: N_(
        "A paladin asks for a Prodigy at most and has a debt cap of Will alone. Interposing costs"
        " them the response, not the action."
    ),
}


def faith(app: UmbralApp) -> Screen:
    hero = app.hero
    held = hero.faith

    def change(field: str, value: object, *, typed: bool = True) -> None:
        path = of_character(hero.id, "faith")
        app.do(set_fields(path, **{field: value}), merge=(path, field) if typed else None)

    refusal = why_not(lambda: require_may_serve(hero.lineage, held.calling, held.god))
    warning = _("{reason} The table may allow it all the same.")
    callings = [Option(calling, say(calling)) for calling in Calling]
    gods = [
        Option(god, god, mark=mark(god_mark(god)))
        for god in gods_open_to(hero.lineage, held.calling)
    ]
    who = link(_("who may serve"), app.opener(who_may_serve))
    pending = any(not errand.done for errand in hero.errands)
    return Screen(
        [
            *(errand_list(app) if pending else ()),
            heading(f"{_('Calling')} · {say(hero.lineage)}", who),
            chips(callings, held.calling, partial(change, "calling", typed=False)),
            refusal is not None and note(warning.format(reason=explain(refusal)), Tone.BAD),
            held.calling in _CALLING_NOTES and note(_(_CALLING_NOTES[held.calling])),
            Field(_("God"), held.god, partial(change, "god"), key="god"),
            bool(gods)
            and chips(gods, known_god(held.god), partial(change, "god", typed=False), columns=4),
            _about_the_god(held.god),
            Field(_("Gift"), held.gift, partial(change, "gift"), key="gift"),
            note(_("The gift costs one magnitude less, and cannot be lent to anyone.")),
            Field(_("Precepts"), held.precepts, partial(change, "precepts"), lines=2, key="rules"),
            heading(_("Devout trade: it adds to every prayer")),
            *trades_marked(app, "devout"),
            *(() if pending else errand_list(app)),
        ],
        title=_("Faith"),
        actions=[rule_link(app, "gods")],
    )


def _about_the_god(name: str) -> Child:
    god = known_god(name)
    if god == NUCRO:
        return note(_("Nucro answers as a Child within Umbrosia, and as a sleeping god outside."))
    return (god == MURNOS or god in FACES) and note(_three_names())


def _three_names() -> str:
    first, second = (f"{_(name)} ({_(domains)})" for name, domains in FACES.values())
    text = _("{first} and {second} are prayed to as Children. Murnos is invoked as an Elder.")
    return text.format(first=first, second=second)
