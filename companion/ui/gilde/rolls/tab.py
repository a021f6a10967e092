"""A check, a save or a fight, and the way to every other kind of roll."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import Annotated

from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen
from companion.ui.gilde.app import GildeApp, me
from companion.ui.gilde.rolls.check import check_screen
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.screen import Screen


class Kind(StrEnum):
    CHECK = auto()
    SAVE = auto()
    FIGHT = auto()


class _Chosen(Frozen):
    kind: Annotated[Kind | None, Lasts.FIGHT] = None
    fighting: bool = False
    """The choice lapses when the character joins or leaves a fight."""


def tab(app: GildeApp) -> Screen:
    who, chosen = me(app), app.draft(_Chosen)
    fighting = app.campaign.is_fighting(who)
    kind = chosen.kind if chosen.fighting == fighting else None
    kind = kind or (Kind.FIGHT if fighting else Kind.CHECK)

    def choose(other: Kind) -> None:
        if other is not kind:
            app.dismiss_result()
            app.keep(_Chosen(kind=other, fighting=fighting))

    options = [
        Option(Kind.CHECK, _("Check")),
        Option(Kind.SAVE, pgettext("gilde short", "Save")),
        Option(Kind.FIGHT, _("Fight")),
    ]
    more = Button(_("More…"), app.opener(other_rolls), selected=False)
    screen = (
        _fight(app) if kind is Kind.FIGHT else check_screen(app, who, is_save=kind is Kind.SAVE)
    )
    body = [chips(options, kind, choose, extra=[more]), *screen.body]
    return replace(screen, body=body, title="", actions=(), page=kind.value)


def _fight(app: GildeApp) -> Screen:
    """With no character, a calculator for attacks."""
    from companion.ui.gilde.combat.attack import attack
    from companion.ui.gilde.combat.my_fight import my_fight

    return my_fight(app) if app.character else attack(app, None)


def other_rolls(app: GildeApp) -> Screen:
    from companion.ui.gilde.rolls.others import others

    return others(app)
