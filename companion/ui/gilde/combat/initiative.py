"""Choosing who rolls initiative."""

from typing import Annotated, Any

from companion.rules.gilde.actions.turns import RollInitiative, SetInitiative
from companion.rules.gilde.creature import Who
from companion.rules.gilde.traits import Attribute
from companion.rules.lifetime import Lasts
from companion.rules.model import Frozen
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.gilde.app import GildeApp, me
from companion.ui.gilde.choices import bonus_choice
from companion.ui.gilde.names import short
from companion.ui.gilde.phrases import joined
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _, pgettext, signed
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named


class _Draft(Frozen):
    flipped: Annotated[frozenset[Who], Lasts.ROLL] = frozenset()
    bonus: Annotated[int | None, Lasts.ROLL] = None
    usual_bonus: int = 0
    """For someone with no sheet."""


def type_initiative(app: GildeApp, who: Who) -> None:
    fight = app.campaign.fight
    now = next((it.initiative for it in fight.order if it.who == who), None) if fight else None

    def write(value: int) -> None:
        app.do(SetInitiative(who=who, initiative=value))

    ask_number(app, NumberQuestion(pgettext("gilde", "Initiative"), now, write))


def initiative(app: GildeApp, only: Who | None) -> Screen:
    """It starts with `only`, or else with everyone who is not yet in the fight."""
    campaign, draft = app.campaign, app.draft(_Draft, only)
    present = [each for each in campaign.creatures if each.tracked and not each.is_gone]

    def at_first(who: Who) -> bool:
        return who == only if only else not campaign.is_fighting(who)

    chosen = [each for each in present if at_first(each.who) != (each.who in draft.flipped)]
    dexterity = short(Attribute.DEXTERITY)
    options = [
        Option(each.who, named(each.name), f"{dexterity} {signed(each.attributes.dexterity)}")
        for each in present
    ]
    alone = len(chosen) == 1
    fighters = [each.who for each in chosen]
    bonus = draft.bonus if alone else None if chosen else draft.usual_bonus
    command = RollInitiative(who=tuple(fighters), bonus=bonus)
    names = named(chosen[0].name) if alone else _("{count} fighters").format(count=len(chosen))
    caption = joined(bool(chosen) and names, bonus is not None and f"{dexterity} {signed(bonus)}")

    def keep(**changes: Any) -> None:
        app.keep(draft.but(**changes), only)

    def flip(who: Who) -> None:
        keep(flipped=draft.flipped ^ {who}, bonus=None)

    def rolled() -> None:
        app.spend(_Draft, only)
        if fighters == [me(app)]:
            app.close_all()
        elif chosen:
            app.go("table")

    return Screen(
        [
            note(_("Each rolls d20 + DEX, and the highest acts first.")),
            bool(options) and heading(_("Who rolls")),
            bool(options) and toggles(options, fighters, flip, columns=3),
            not chosen
            and bonus_choice(
                app, dexterity, None, draft.usual_bonus, lambda it: keep(usual_bonus=it or 0)
            ),
            alone
            and bonus_choice(
                app,
                dexterity,
                chosen[0].attributes.dexterity,
                draft.bonus,
                lambda it: keep(bonus=it),
            ),
            bool(present)
            and note(_("To type in a number or settle a tie, tap a name at the table.")),
        ],
        title=pgettext("gilde", "Initiative"),
        actions=[rule_link(app, "turn")],
        dock=[roll_buttons(app, _("Roll initiative"), command, caption=caption, then=rolled)],
    )
