"""The choices that make a spell, with its live numbers. Improvised and saved spells share them."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from companion.rules.umbral.actions.spell import Cast, backlash_chance
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import DRAIN_FLOOR, MINIMUM_GRADE, Spell, Verb
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, number, percent, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import banner, heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.readout import Readout, make_room
from companion.ui.umbral.rolling.choices import Keep, typed_bonus
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.spells import common, results  # noqa: F401  What is cast has its wording.
from companion.ui.umbral.spells.learning import add_thread_button
from companion.ui.umbral.spells.scales import Scales, snug
from companion.ui.umbral.spells.words import AXES, step_labels

MOST_DRAIN_CHIPS = 4

Reshape = Callable[[Spell], object]


def builder(app: UmbralApp, cast: Cast, keep: Keep[Cast], buttons: Sequence[Child]) -> Screen:
    """`buttons` are what else can be done with the spell."""
    spell, preview = cast.spell, cast.preview(app.campaign)
    thread = app.character.thread(spell.thread) if app.character else None
    grade = thread.grade if thread else None

    def change(changed: Spell) -> None:
        make_room(app)
        keep(cast.but(spell=changed, threshold=None))

    return Screen(
        [
            typed_bonus(app, cast, keep) or _threads(app, spell, change),
            _verbs(spell, grade, change),
            Scales([*(_axis(app, spell, it, change) for it in AXES), _drain(spell, grade, change)]),
            _next_drain(app, cast, preview, grade),
            common.harm_switch(spell.harmful, lambda on: change(spell.but(harmful=on))),
            common.damage_by_grade(app, preview),
            common.occasion_choice(app, cast, keep),
            Grid(buttons),
            heading(_("Steps"), assumed(app, "steps", _("Steps")), rule_link(app, "spell")),
            note(
                _(
                    "Each step adds 3 to the threshold and costs 1 essence, whatever you roll. Miss"
                    " by 4 or more, and the backlash deals you 1 damage for each step."
                )
            ),
            *common.the_roll(app, cast, preview, keep, assumed(app, "casting", _("Bonus"))),
        ],
        figures=[_readout(spell, preview)],
        dock=common.deed_dock(app, cast, preview, keep, cast_label(preview)),
    )


def cast_label(preview: Preview) -> str:
    return _("Cast {bonus}").format(bonus=signed(preview.bonus))


def _threads(app: UmbralApp, spell: Spell, change: Reshape) -> Child:
    """A lone thread is no choice, unless the spell came with another's."""
    hero = app.hero
    if not hero.threads:
        text = _("{name} has no thread to cast with.").format(name=named(hero.name))
        return banner(text, add_thread_button(app))
    chosen = hero.thread(spell.thread)
    if chosen and len(hero.threads) == 1:
        return None
    options = [Option(each, f"{named(each.name)} {each.grade}") for each in hero.threads]
    return chips(options, chosen, lambda it: change(spell.but(thread=it.name)), lead=_("Thread"))


def _verbs(spell: Spell, grade: int | None, change: Reshape) -> Child:
    def option(verb: Verb) -> Option[Verb]:
        needs = _("grade {grade}").format(grade=MINIMUM_GRADE[verb])
        if grade is None:
            return Option(verb, say(verb), needs)
        return Option(verb, say(verb), why_not=needs if grade < MINIMUM_GRADE[verb] else "")

    row = chips([*map(option, Verb)], spell.verb, lambda verb: change(spell.but(verb=verb)))
    return Grid(snug(row))


def _axis(app: UmbralApp, spell: Spell, axis: str, change: Reshape) -> Child:
    labels = step_labels(axis, app.campaign.house_rules)
    return chips(
        [Option(step, label) for step, label in enumerate(labels)],
        getattr(spell, axis),
        lambda step: change(spell.reshaped(**{axis: step})),
        lead=_(AXES[axis]),
    )


def _drain(spell: Spell, grade: int | None, change: Reshape) -> Child:
    """Up to the first point that is too many, which says why. A long row slides along."""
    most = spell.drain_open_to(grade)

    def option(points: int) -> Option[int]:
        if points > spell.most_drain:
            return Option(points, str(points), why_not=_("floor {floor}").format(floor=DRAIN_FLOOR))
        if points > most:
            return Option(points, str(points), why_not=_("grade {grade}").format(grade=points))
        threshold = _("to {threshold}").format(threshold=spell.but(drain=points).threshold)
        return Option(points, str(points), threshold if points else "")

    last = min(most + 1, max(spell.drain + 1, MOST_DRAIN_CHIPS - 1))
    shown = {0, spell.drain, *range(max(last - MOST_DRAIN_CHIPS + 2, 0), last + 1)}
    return chips(
        [*map(option, sorted(shown))],
        spell.drain,
        lambda points: change(spell.but(drain=points)),
        lead=_("Drain"),
    )


def _next_drain(app: UmbralApp, cast: Cast, now: Preview, grade: int | None) -> Child:
    if cast.spell.drain >= cast.spell.drain_open_to(grade):
        return None
    then = cast.but(threshold=None).one_more_drain(app.campaign)
    return then is not None and note(
        _("Drain 1 more: success {chance} · backlash {risk}").format(
            chance=_shift(common.success_chance(now), common.success_chance(then)),
            risk=_shift(backlash_chance(now), backlash_chance(then)),
        )
    )


def _shift(before: Fraction, after: Fraction) -> str:
    return f"{percent(before)} → {percent(after)}".replace(" ", "\u00a0")


def _readout(spell: Spell, preview: Preview) -> Readout:
    workings = _("{sum} · backlash deals {damage}").format(
        sum=formula(preview.threshold_terms), damage=spell.backlash
    )
    if not spell.steps:
        workings = _("Each step: +3 threshold, 1 essence")
    needed = [
        (_("Threshold"), number(preview.threshold or 0)),
        (_("Essence"), number(spell.cost)),
        (_("Backlash"), percent(backlash_chance(preview))),
    ]
    return Readout(needed, [common.damage_figure(preview)], workings)
