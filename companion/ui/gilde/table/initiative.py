"""Choosing who rolls initiative."""

from dataclasses import dataclass, replace
from functools import partial

from companion.rules.gilde.actions import turns
from companion.rules.gilde.creature import Who
from companion.rules.gilde.traits import Attribute
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.choices import bonus_choice
from companion.ui.gilde.names import short
from companion.ui.gilde.table import results  # noqa: F401  The wording of what is rolled here.
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _, pgettext, signed
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named


@dataclass(frozen=True)
class _Draft:
    flipped: frozenset[Who] = frozenset()
    bonus: int | None = None


def initiative(app: GildeApp, only: Who | None) -> Screen:
    """It starts with `only`, or else with everyone who is not yet in the fight."""
    campaign, draft = app.campaign, app.draft(_Draft, only)
    present = [each for each in campaign.creatures if not each.is_gone]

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
    bonus = draft.bonus if alone else None if chosen else draft.bonus or 0
    action = partial(turns.roll_initiative, who=fighters, bonus=bonus)

    def flip(who: Who) -> None:
        app.keep(_Draft(draft.flipped ^ {who}), only)

    def write(bonus: int | None) -> None:
        app.keep(replace(draft, bonus=bonus), only)

    def rolled() -> None:
        if chosen:
            app.keep(_Draft(), only)
            app.go("table")

    return Screen(
        [
            note(_("Each rolls d20 + DEX, and the highest acts first.")),
            bool(options) and heading(_("Who rolls")),
            bool(options) and toggles(options, fighters, flip, columns=3),
            not chosen and bonus_choice(app, dexterity, None, draft.bonus, write),
            alone
            and bonus_choice(app, dexterity, chosen[0].attributes.dexterity, draft.bonus, write),
            bool(present)
            and note(_("To type in a number or settle a tie, tap a name at the table.")),
        ],
        title=pgettext("gilde", "Initiative"),
        actions=[rule_link(app, "turn")],
        dock=[roll_buttons(app, _("Roll initiative"), action, then=rolled)],
    )
