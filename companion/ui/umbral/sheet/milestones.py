"""Gaining milestones, and what each way of spending them would do for this character."""

from fractions import Fraction
from functools import partial

from companion.rules.model import Frozen, Name
from companion.rules.refusal import why_not
from companion.rules.umbral.actions.progress import GainMilestone, SpendMilestones
from companion.rules.umbral.outlook import Gain, Measure, gains, verbs_gained
from companion.rules.umbral.progress import Advance, ProgressReason
from companion.ui.forms.dock import roll_buttons, rule_link
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.field import Field
from companion.ui.kit.i18n import N_, _, number, percent, signed
from companion.ui.kit.layout import Grid, Row
from companion.ui.kit.lists import heading, ruled
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import attribute_name, say
from companion.ui.umbral.sheet.editing import count_stepper
from companion.ui.umbral.sheet.results import milestone_count
from companion.ui.umbral.spells import words  # noqa: F401  The names of the verbs.

_MOST_NAMED = 6
_MORE_OF = {
    Measure.STAMINA: N_("{more} stamina"),
    Measure.ESSENCE: N_("{more} essence"),
    Measure.DEFENCE: N_("{more} Defence"),
    Measure.DEBT_CAP: N_("{more} debt cap"),
    Measure.FAMILIES: N_("{more} rune family"),
}


class _Novelty(Frozen):
    name: Name = ""


def milestones(app: UmbralApp) -> Screen:
    hero, rules = app.hero, app.campaign.house_rules
    spend = partial(SpendMilestones, who=hero.id)
    choices = [
        *(
            (attribute_name(it), spend(advance=Advance.ATTRIBUTE, name=it))
            for it in rules.attributes
        ),
        *((named(it.name), spend(advance=Advance.THREAD, item=it.id)) for it in hero.threads),
        *((named(it.name), spend(advance=Advance.TRADE, item=it.id)) for it in hero.trades),
        *((named(it.name), spend(advance=Advance.PATH, item=it.id)) for it in hero.paths),
    ]
    ranked = sorted((_advance(app, *each) for each in choices), key=lambda each: -each[0])
    top = say(ProgressReason.AT_THE_TOP, top=rules.top_grade)
    return Screen(
        [
            count_stepper(app, _("To spend"), "milestones"),
            heading(_("What changes most for its price comes first")),
            *(row for _worth, row in ranked),
            *_something_new(app),
            Assumed(top, "top_grade"),
        ],
        title=_("Milestones"),
        actions=[rule_link(app, "progress")],
        dock=[
            roll_buttons(app, _("Gain a milestone"), GainMilestone(who=hero.id), rolls_dice=False)
        ],
    )


def _advance(app: UmbralApp, label: str, spend: SpendMilestones) -> tuple[float, Child]:
    """How many things it changes for each milestone, and its row."""
    current, key = spend.current(app.hero), f"{spend.advance} {spend.item or spend.name}"
    if why_not(partial(spend.price, app.campaign)):
        return -1, ruled(_words(f"{label} {number(current)}", _("at the top")), key=key)
    price, step = spend.price(app.campaign), f"{label} {number(current)} → {number(current + 1)}"
    found = gains(app.campaign, spend)
    own = [_gain(each) for each in found if each.measure not in _MORE_OF]
    if len(own) > _MOST_NAMED:
        own[_MOST_NAMED:] = [_("and {count} more").format(count=len(own) - _MOST_NAMED)]
    pools = [_gain(each) for each in found if each.measure in _MORE_OF]
    verbs = [say(verb) for verb in verbs_gained(app.hero, spend)]
    opened = [_("opens {verbs}").format(verbs=", ".join(verbs))] if verbs else []
    effects = "\n".join(filter(None, [*own, ", ".join([*pools, *opened])])) or _in_general(
        spend.advance
    )
    buy = Button(
        _("Take it"),
        partial(app.do, spend),
        caption=milestone_count(price),
        why_not=_too_dear(app, price),
        spoken=step,
    )
    return (len(found) + len(verbs)) / price, ruled(Row([_words(step, effects), buy]), key=key)


def _words(title: str, under: str) -> Text:
    return Text(title, Style.STRONG, then=(Span(f"\n{under}", Style.LEGEND, Tone.MUTED),), grow=1)


def _gain(gain: Gain) -> str:
    if gain.measure is Measure.CHANCE:
        before, after = percent(Fraction(gain.before)), percent(Fraction(gain.after))
        return f"{named(gain.name)} {before.rstrip('%').strip()}\u00a0→\u00a0{after}"
    if gain.measure is Measure.WEAPON:
        return (
            f"{named(gain.name)} {signed(int(gain.before))}\u00a0→\u00a0{signed(int(gain.after))}"
        )
    return _(_MORE_OF[gain.measure]).format(more=signed(int(gain.after - gain.before)))


def _in_general(advance: Advance) -> str:
    if advance is Advance.PATH:
        return _("Your table says what it does.")
    if advance is Advance.TRADE:
        return _("+1 on the rolls that it covers fully")
    return _("+1 on the rolls that use it")


def _too_dear(app: UmbralApp, price: int) -> str:
    return _("needs {count}").format(count=price) if price > app.hero.milestones else ""


def _something_new(app: UmbralApp) -> list[Child]:
    name = app.draft(_Novelty).name

    def button(advance: Advance) -> Button:
        spend = SpendMilestones(who=app.hero.id, advance=advance, name=name.strip())
        price = spend.price(app.campaign)
        return Button(
            say(advance),
            partial(app.do, spend, then=partial(app.keep, _Novelty())),
            caption=milestone_count(price),
            why_not=_too_dear(app, price) or ("" if name.strip() else _("name it first")),
        )

    kinds = (Advance.FEAT, Advance.TRADE, Advance.THREAD, Advance.PATH)
    return [
        heading(_("Learn something new")),
        Field(_("Its name"), name, lambda text: app.keep(_Novelty(name=text)), key="novelty"),
        Grid([button(advance) for advance in kinds]),
        note(_("The rules do not say what feats and paths do: note it with each one.")),
    ]
