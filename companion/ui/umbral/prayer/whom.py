"""To whom a prayer goes: Child or Elder, the dwarves' three names, and Nucro."""

from collections.abc import Callable

from companion.rules.edits import of_character, set_fields
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.gods import (
    FACES_OF_MURNOS,
    MURNOS,
    NUCRO,
    Lineage,
    Rank,
    known_god,
    written_rank,
)
from companion.rules.umbral.prayer import Prayer
from companion.ui.forms.fold import fold
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import _
from companion.ui.kit.marks import mark
from companion.ui.kit.text import note
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.marks import god_mark
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer.words import FACES, RANK_NOTES
from companion.ui.umbral.rolling.choices import Keep

Reword = Callable[[Prayer], object]


def three_names(app: UmbralApp, pray: Pray, change: Reword) -> Child:
    """A dwarf chooses a name for every prayer, so this comes before the rest."""
    prayer, god = pray.asked(app.campaign), known_god(pray.god(app.campaign))
    dwarf = app.character is not None and app.character.lineage is Lineage.DWARF
    if not dwarf and god not in (MURNOS, *FACES_OF_MURNOS):
        return None
    options = [
        Option(face, face, _(FACES[face][1]), mark=mark(god_mark(face), size=16))
        for face in FACES_OF_MURNOS
    ]

    def choose(name: str) -> None:
        change(prayer.but(god=name, beyond_face=prayer.beyond_face and name != MURNOS))

    elder = Option(MURNOS, MURNOS, say(Rank.ELDER), mark=mark(god_mark(MURNOS), size=16))
    return chips([*options, elder], god, choose)


def god_choice(app: UmbralApp, pray: Pray, keep: Keep[Pray], change: Reword) -> list[Child]:
    campaign = app.campaign
    prayer, name, rank = pray.asked(campaign), pray.god(campaign), pray.rank(campaign)
    god, own = known_god(name), app.character.faith.god if app.character else ""
    in_umbrosia = pray.is_in_umbrosia(campaign)

    def travel(there: bool) -> None:
        if app.character:
            app.do(set_fields(of_character(app.hero.id, "faith"), in_umbrosia=there))
        else:
            keep(pray.but(in_umbrosia=there))

    def whom() -> list[Child]:
        ranks = [
            Option(False, say(Rank.CHILD), _("is prayed to")),
            Option(True, say(Rank.ELDER), _("is invoked")),
        ]
        return [
            written_rank(name, in_umbrosia=in_umbrosia) in (None, Rank.SLEEPING)
            and chips(ranks, prayer.elder, lambda elder: change(prayer.but(elder=elder))),
            note(_(RANK_NOTES[rank])),
            Field(
                _("A god other than {god}").format(god=own) if own else _("God"),
                prayer.god,
                lambda text: change(prayer.but(god=text)),
                key="god",
            ),
        ]

    return [
        (god in FACES_OF_MURNOS or prayer.beyond_face)
        and switch(
            _("It belongs to Murnos"),
            prayer.beyond_face,
            lambda on: change(prayer.but(beyond_face=on)),
            caption=_("Not this face's own: the domain is at least kin."),
        ),
        god == NUCRO and switch(_("In Umbrosia"), in_umbrosia, travel),
        *fold(app, "god", _("To whom"), " · ".join(filter(None, [name.strip(), say(rank)])), whom),
    ]
