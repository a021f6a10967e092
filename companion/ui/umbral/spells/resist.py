"""Resisting magic that does no harm. The target rolls, and may be anyone."""

from companion.rules.lifetime import Lasts, after
from companion.rules.model import lookup
from companion.rules.umbral.actions.attempt import RollResult
from companion.rules.umbral.actions.spell import Resist, resists_with_advantage
from companion.rules.umbral.grades import Edge
from companion.rules.umbral.spell import Magic
from companion.ui.forms.dock import rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, pgettext, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import (
    MOST_BONUS,
    rare_choices,
    trade_choice,
    typed_bonus,
)
from companion.ui.umbral.rolling.dock import attempt_dock
from companion.ui.umbral.rolling.terms import sum_with_die
from companion.ui.umbral.spells.words import resisted


def resist(app: UmbralApp) -> Screen:
    return _panel(app, app.draft_or(Resist(who=app.who)), None)


def resist_roll(app: UmbralApp, roll_id: int, total: int, magic: Magic) -> Screen:
    """Against a roll made here, whose target is seldom the one who made it."""
    roll = app.session.open_roll(roll_id)
    if roll and isinstance(roll.result, RollResult):
        total = roll.result.roll.total
    attempt = app.draft_or(Resist(magic=magic, answers=roll_id), roll_id)
    return _panel(app, attempt.but(caster_total=total) if attempt.answers else attempt, roll_id)


def _panel(app: UmbralApp, attempt: Resist, key: int | None) -> Screen:
    if attempt.who is not None and lookup(app.campaign.characters, attempt.who) is None:
        attempt = attempt.but(who=None)
    preview = attempt.preview(app.campaign)

    def keep(changed: Resist) -> None:
        app.keep(changed, key)

    def choose(who: int | None) -> None:
        keep(after(Lasts.ROLL, attempt).but(who=who, trade=None, grazes=False))

    def target(who: int | None, name: str) -> Child:
        return Button(name, lambda: choose(who), selected=who == attempt.who, repeats=True)

    everyone = app.campaign.characters
    targets = paged(app, "resisting", everyone, lambda it: target(it.id, named(it.name)), 7)
    return Screen(
        [
            stepper(
                app,
                _("The caster's total"),
                attempt.caster_total,
                lambda total: keep(attempt.but(caster_total=total, answers=None)),
                low=-MOST_BONUS,
                high=999,
            ),
            bool(everyone) and heading(_("Who resists")),
            bool(everyone) and Grid([target(None, pgettext("who resists", "Other")), *targets]),
            typed_bonus(app, attempt, keep),
            *trade_choice(app, attempt, keep),
            heading(_("Kind of magic")),
            chips(
                [_kind(app, attempt, magic) for magic in Magic],
                attempt.magic,
                lambda magic: keep(attempt.but(magic=magic)),
            ),
            *rare_choices(app, attempt, preview, keep, threshold=False),
            note(sum_with_die(preview) if attempt.who else _("d12 + Will + trade")),
            Assumed(_("Resisting magic"), "resist"),
            *assumptions(app, preview, bands=False),
            note(
                _(
                    "Resisting is free, as often as needed. The margin is the caster's, and so is"
                    " a tie. Harmful magic and an Elder's answer cannot be resisted."
                )
            ),
        ],
        title=_("Resisting magic"),
        actions=[rule_link(app, "resist")],
        dock=attempt_dock(
            app,
            attempt,
            preview,
            _("Resist {bonus}").format(bonus=signed(preview.bonus)),
            names=resisted,
            then=lambda: app.spend(Resist, key),
        ),
    )


def _kind(app: UmbralApp, attempt: Resist, magic: Magic) -> Option[Magic]:
    favoured = resists_with_advantage(attempt.hero(app.campaign), magic)
    return Option(magic, say(magic), say(Edge.ADVANTAGE) if favoured else "")
