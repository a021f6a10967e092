"""The greatest magnitude within a chance and the debt cap, above all four."""

from fractions import Fraction
from functools import partial
from typing import Annotated

from companion.rules.lifetime import Lasts
from companion.rules.model import Count, Frozen
from companion.rules.refusal import why_not
from companion.rules.umbral.advice.prayers import PrayerOption, greatest, prayer_options
from companion.rules.umbral.prayer import Prayer
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, percent
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.umbral import comparing
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.moving_on import move_on
from companion.ui.umbral.prayer.builder import term_chips
from companion.ui.umbral.prayer.words import MAGNITUDES
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.spells.common import briefly
from companion.ui.umbral.spells.drafts import current_pray

CHANCES = (25, 50, 75, 90)


class _Question(Frozen):
    chance: Count = 50
    picked: Annotated[int | None, Lasts.ROLL] = None
    """A magnitude, if not the answer's."""


def compare_link(app: UmbralApp) -> Child:
    return comparing.opener(app, compare, _Question)


def compare(app: UmbralApp) -> Screen:
    asked, pray = app.draft(_Question), current_pray(app).but(threshold=None)
    if refusal := why_not(partial(pray.require_possible, app.campaign)):
        return comparing.impossible(refusal)
    preview, options = pray.preview(app.campaign), prayer_options(pray, app.campaign)
    best = greatest(options, Fraction(asked.chance, 100))
    chosen = next((it for it in options if it.magnitude == asked.picked and not it.refused), best)

    def build() -> None:
        if chosen:
            app.keep(chosen.pray)
            move_on(app)
            app.close()

    def term(field: str) -> Child:
        def change(prayer: Prayer) -> None:
            app.keep(pray.but(prayer=prayer.but(magnitude=pray.prayer.magnitude)))

        return term_chips(app, chosen.pray if chosen else pray, preview, field, change)

    return Screen(
        [
            comparing.answer_card(
                _("Within the debt cap, and with a chance of at least"),
                CHANCES,
                asked.chance,
                lambda chance: app.keep(_Question(chance=chance)),
                _(MAGNITUDES[best.magnitude]) if best else _("No prayer is that sure"),
                _price(app, best) if best else "",
            ),
            pray.is_invocation(app.campaign)
            and note(_("An Elder always answers. The chances are those of a success or better.")),
            heading(_("Success. Below it: the debt it adds")),
            chips(
                [*map(_option, options)],
                chosen.magnitude if chosen else None,
                lambda magnitude: app.keep(asked.but(picked=magnitude)),
            ),
            *map(term, ["domain", "convenience"]),
            *comparing.bonus_row(app, pray),
            *assumptions(app, preview),
        ],
        title=_("Compare"),
        dock=[
            comparing.build_button(
                _("Build it"),
                build,
                caption=_(MAGNITUDES[chosen.magnitude]) if chosen else "",
                why_not="" if chosen else _("choose one from the table"),
            )
        ],
    )


def _price(app: UmbralApp, option: PrayerOption) -> str:
    preview = option.pray.preview(app.campaign)
    if preview.certain:
        return _("No roll and no debt")
    if option.cannot_fail:
        return _("Cannot fail, and leaves no debt")
    wording = (
        _("{debt} debt · succeeds {chance}")
        if preview.with_breath is None
        else _("{debt} debt · succeeds {chance}, or {better} with a breath")
    )
    better = percent(preview.with_breath or Fraction())
    return wording.format(debt=option.debt, chance=percent(option.success), better=better)


def _option(option: PrayerOption) -> Option[int]:
    debt = _("past the cap") if option.passes_cap else _("{debt} debt").format(debt=option.debt)
    return Option(
        option.magnitude,
        _(MAGNITUDES[option.magnitude]),
        f"{percent(option.success)}\n{debt}",
        briefly(option.refused) if option.refused else "",
    )
