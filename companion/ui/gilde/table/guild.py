"""What the group shares: game nights, reputation, experience and rests."""

from collections.abc import Sequence
from functools import partial

from companion.rules.command import Command
from companion.rules.edits import set_fields
from companion.rules.gilde.actions.guild import Award, BeginNight, EndNight
from companion.rules.gilde.actions.rest import LongRest
from companion.rules.gilde.level import EXPERIENCE_PER_LEVEL, MOST_EXPERIENCE
from companion.rules.limits import MAX_NUMBER
from companion.rules.model import Frozen
from companion.ui.encounter.game import objection
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.sheet import results as _rest_wording  # noqa: F401
from companion.ui.gilde.table import results as _night_wording  # noqa: F401
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.choices import Option, toggles
from companion.ui.kit.i18n import _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named


class _Award(Frozen):
    amount: int = 5
    absent: frozenset[int] = frozenset()


def menu_buttons(app: GildeApp) -> Sequence[Child]:
    about = _("Experience, reputation")
    more = Button(pgettext("gilde", "Guild"), app.opener(guild), caption=about)
    begun = app.campaign.night_begun
    night = _doing(
        app,
        _("End the game night") if begun else _("Begin the game night"),
        EndNight() if begun else BeginNight(),
    )
    return [Grid([night, more])]


def _doing(app: GildeApp, label: str, command: Command) -> Button:
    return Button(label, partial(app.do, command), why_not=objection(app, command))


def guild(app: GildeApp) -> Screen:
    campaign = app.campaign

    def set_reputation(value: int) -> None:
        app.do(set_fields((), reputation=value), merge="reputation")

    reputation = stepper(
        app,
        _("Reputation"),
        campaign.reputation,
        set_reputation,
        low=-MAX_NUMBER,
        caption=_("How widely the guild is known"),
    )
    return Screen(
        [reputation, *_party(app), *_coins(app)],
        title=pgettext("gilde", "Guild"),
        actions=[rule_link(app, "guild")],
        dock=[_night_button(app)],
    )


def _night_button(app: GildeApp) -> Widget:
    if app.campaign.night_begun:
        return roll_buttons(app, _("End the game night"), EndNight(), rolls_dice=False)
    return roll_buttons(app, _("Begin the game night"), BeginNight())


def _party(app: GildeApp) -> list[Child]:
    living = [hero for hero in app.campaign.characters if not hero.is_gone]
    if not living:
        return []
    draft = app.draft(_Award)
    chosen = tuple(hero.id for hero in living if hero.id not in draft.absent)
    options = [
        Option(hero.id, named(hero.name), f"{hero.experience}/{EXPERIENCE_PER_LEVEL}")
        for hero in living
    ]
    award = Award(who=chosen, amount=draft.amount)
    buttons = [
        _doing(app, _("Award {amount} each").format(amount=draft.amount), award),
        _doing(app, _("Long rest"), LongRest(who=chosen)),
    ]
    return [
        heading(_("Experience and rest for")),
        Assumed(_("Experience"), "level"),
        toggles(options, chosen, lambda it: app.keep(draft.but(absent=draft.absent ^ {it}))),
        stepper(
            app,
            _("Experience"),
            draft.amount,
            lambda amount: app.keep(draft.but(amount=amount)),
            low=1,
            high=MOST_EXPERIENCE,
            caption=_("For a fight or a social scene"),
        ),
        Grid(buttons),
    ]


def _coins(app: GildeApp) -> list[Child]:
    heroes = app.campaign.characters

    def flip(hero_id: int) -> None:
        hero = app.campaign.character(hero_id)
        app.do(set_fields(("characters", hero_id), fate_coin=not hero.fate_coin))

    options = [
        Option(hero.id, named(hero.name), _("has one") if hero.fate_coin else _("has none"))
        for hero in heroes
    ]
    return [
        heading(_("Fate coins · game night {night}").format(night=app.campaign.episode)),
        toggles(options, [hero.id for hero in heroes if hero.fate_coin], flip),
        note(_("When the night begins, heads gives a fate coin. It expires when the night ends.")),
    ]
