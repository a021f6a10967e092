"""Money is a tier: "can I buy this?", the drop, and its return."""

from functools import partial
from itertools import groupby

from companion.rules.model import Count, Frozen, Name
from companion.rules.umbral.actions.progress import Buy
from companion.rules.umbral.progress import OUT_OF_REACH_ABOVE, Verdict, can_buy
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.forms.numbers import stepper
from companion.ui.kit.base import Widget
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import N_, _, number
from companion.ui.kit.layout import Row, card
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.sheet.editing import count_stepper
from companion.ui.umbral.sheet.results import VERDICT_TONES
from companion.ui.umbral.sheet.summary import money_note

_WHY = {
    Verdict.YOURS: N_("It is below your tier, so it costs you nothing."),
    Verdict.DROPS_A_TIER: N_("At your tier or one above. The next milestone gives it back."),
    Verdict.NEEDS_A_SCENE: N_("Two or three tiers above you: play out how you get it."),
    Verdict.OUT_OF_REACH: N_("Four or more tiers above you: it cannot be bought."),
}


class _Purchase(Frozen):
    price: Count | None = None
    """None is the buyer's own tier."""
    name: Name = ""


def money(app: UmbralApp) -> Screen:
    hero, wish = app.hero, app.draft(_Purchase)
    price = hero.money_tier if wish.price is None else wish.price
    verdict = can_buy(hero.money_tier, price)
    now = _("now {tier}").format(tier=number(hero.money_tier)) if money_note(hero) else ""
    why = Span(f"\n{_(_WHY[verdict])}", Style.SMALL, Tone.MUTED)
    return Screen(
        [
            count_stepper(app, _("Your tier"), "money", now),
            bool(hero.money_dropped)
            and count_stepper(app, _("Tiers dropped"), "money_dropped", money_note(hero)),
            heading(_("Can I buy this?")),
            stepper(app, _("Its tier"), price, lambda tier: app.keep(wish.but(price=tier))),
            Field(
                _("What is it?"),
                wish.name,
                lambda name: app.keep(wish.but(name=name)),
                hint=_("With a name, it joins your gear"),
            ),
            _price_list(hero.money_tier, verdict),
        ],
        title=_("Money"),
        actions=[rule_link(app, "money")],
        dock=[
            Text(say(verdict), Style.LARGE, VERDICT_TONES[verdict], then=(why,)),
            roll_buttons(
                app,
                _("Ask for a scene") if verdict is Verdict.NEEDS_A_SCENE else _("Buy"),
                Buy(who=hero.id, price=price, name=wish.name.strip()),
                why_not=_("too dear") if verdict is Verdict.OUT_OF_REACH else "",
                then=partial(app.keep, _Purchase(price=price)),
                rolls_dice=False,
            ),
        ],
    )


def _price_list(tier: int, chosen: Verdict) -> Widget:
    """What each price would mean for this buyer."""

    def row(verdict: Verdict, prices: list[int]) -> Widget:
        low, high = 0 if verdict is Verdict.YOURS else prices[0], prices[-1]
        span = str(low) if low == high else f"{low}–{high}"
        tone = VERDICT_TONES[verdict] if verdict is chosen else Tone.MUTED
        tiers = f"≥ {low}" if verdict is Verdict.OUT_OF_REACH else span
        return Row([Text(say(verdict), tone=tone, grow=1), Text(tiers, tone=tone)])

    near = range(max(tier - 1, 0), tier + OUT_OF_REACH_ABOVE + 1)
    bands = groupby(near, partial(can_buy, tier))
    return card(*(row(verdict, list(prices)) for verdict, prices in bands))
