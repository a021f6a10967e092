"""The choices that make a spell, with its live numbers. Improvised and saved spells share them."""

from collections.abc import Callable, Sequence

from companion.rules.model import Count, Frozen
from companion.rules.umbral.actions.spell import Cast, backlash_chance
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import (
    DRAIN_FLOOR,
    MINIMUM_GRADE,
    Spell,
    Verb,
    most_drain_for,
    threshold_for,
)
from companion.ui.forms.dock import rule_link
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips
from companion.ui.kit.i18n import _, number, percent, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import banner, heading
from companion.ui.kit.marks import mark
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.marks import thread_mark
from companion.ui.umbral.moving_on import move_on
from companion.ui.umbral.names import say
from companion.ui.umbral.readout import Readout, breath_figure
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import chip_chance, rare_choices, target_choice
from companion.ui.umbral.rolling.terms import formula, sum_with_die
from companion.ui.umbral.spells import common, results  # noqa: F401  What is cast has its wording.
from companion.ui.umbral.spells.learning import add_thread_button
from companion.ui.umbral.spells.words import AXES, spell_name, step_labels

MOST_DRAIN_CHIPS = 4

Reshape = Callable[[Spell], object]


class _WantedDrain(Frozen):
    """The drain that was chosen, while fewer steps allow less of it."""

    points: Count = 0


def builder(
    app: UmbralApp,
    cast: Cast,
    store: Reshape,
    *,
    beside: Sequence[Child],
    below: Sequence[Child],
    compare: Child = None,
    workings: Sequence[Child] = (),
) -> Screen:
    """`beside` and `below` are what else can be done with the spell.

    `workings` take the place of its own, while the dock is another's.
    """
    hero, preview = app.character, cast.preview(app.campaign)
    spell = cast.spell_of(hero)
    thread = hero.thread_of(spell) if hero else None
    grade = thread.grade if thread else None
    wanted = spell.drain
    if spell.drain == spell.most_drain:
        wanted = max(wanted, app.draft(_WantedDrain, cast.saved).points)

    def keep(changed: Cast) -> None:
        app.keep(changed, cast.saved)

    def change(changed: Spell, drain: int = wanted) -> None:
        move_on(app)
        if (changed.steps, changed.drain) != (spell.steps, spell.drain):
            keep(app.draft(Cast, cast.saved).but(threshold=None))
        app.keep(_WantedDrain(points=drain), cast.saved)
        store(changed)

    def harms(on: bool) -> None:
        change(spell.but(harmful=on))

    what = " · ".join(filter(None, [spell_name(spell), common.damage_on_success(preview)]))
    return Screen(
        [
            *(_axis(app, spell, axis, wanted, preview, change) for axis in AXES),
            _drain(spell, grade, preview, lambda points: change(spell.but(drain=points), points)),
            _verbs(spell, grade, change),
            _threads(app, cast, spell, change),
            common.harm_choice(spell.harmful, spell.damage, harms, beside),
            spell.harmful and target_choice(app, cast, keep),
            common.occasion_choice(app, cast, keep),
            *rare_choices(app, cast, preview, keep),
            Grid(below),
            *(workings or spell_workings(app, spell, preview)),
            *assumptions(app, preview),
        ],
        figures=[spell_readout(spell, preview, compare)],
        dock=common.deed_dock(app, cast, preview, cast_label(preview), what),
    )


def forget_drain(app: UmbralApp) -> None:
    """For when another spell takes the place of the improvised one."""
    app.keep(_WantedDrain())


def cast_label(preview: Preview) -> str:
    return _("Cast {bonus}").format(bonus=signed(preview.bonus))


def _lead_width() -> int:
    return common.lead_width(*map(_, AXES.values()), _("Drain"))


def _axis(
    app: UmbralApp, spell: Spell, axis: str, drain: int, preview: Preview, change: Reshape
) -> Child:
    chosen = getattr(spell, axis)

    def option(step: int, label: str) -> Option[int]:
        steps = spell.steps - chosen + step
        threshold = threshold_for(steps, min(drain, most_drain_for(steps)))
        return Option(step, label, chip_chance(preview, threshold, step == chosen))

    return chips(
        [option(*each) for each in enumerate(step_labels(axis, app.campaign.house_rules))],
        chosen,
        lambda step: change(spell.reshaped(drain, **{axis: step})),
        lead=_(AXES[axis]),
        lead_width=_lead_width(),
    )


def _drain(
    spell: Spell, grade: int | None, preview: Preview, choose: Callable[[int], object]
) -> Child:
    """Up to the first point that is too many, which says why. A long row slides along."""
    most = spell.drain_open_to(grade)

    def option(points: int) -> Option[int]:
        if points > spell.most_drain:
            return Option(points, str(points), why_not=_("floor {floor}").format(floor=DRAIN_FLOOR))
        if points > most:
            return Option(points, str(points), why_not=_("grade {grade}").format(grade=points))
        chance = chip_chance(preview, threshold_for(spell.steps, points), points == spell.drain)
        return Option(points, str(points), chance)

    last = min(max(most + 1, 2), max(spell.drain + 1, MOST_DRAIN_CHIPS - 1))
    shown = {0, spell.drain, *range(max(last - MOST_DRAIN_CHIPS + 2, 0), last + 1)}
    options = [*map(option, sorted(shown))]
    return chips(options, spell.drain, choose, lead=_("Drain"), lead_width=_lead_width())


def _verbs(spell: Spell, grade: int | None, change: Reshape) -> Child:
    def option(verb: Verb) -> Option[Verb]:
        needs = _("grade {grade}").format(grade=MINIMUM_GRADE[verb])
        if grade is None:
            return Option(verb, say(verb), needs)
        return Option(verb, say(verb), why_not=needs if grade < MINIMUM_GRADE[verb] else "")

    return chips([*map(option, Verb)], spell.verb, lambda verb: change(spell.but(verb=verb)))


def _threads(app: UmbralApp, cast: Cast, spell: Spell, change: Reshape) -> Child:
    """A lone thread is no choice, unless the spell came with another's."""
    if (hero := app.character) is None:
        return None
    if not hero.threads:
        text = _("{name} has no thread to cast with.").format(name=named(hero.name))
        return banner(text, add_thread_button(app))
    chosen = hero.thread_of(spell)
    if chosen and len(hero.threads) == 1:
        return None
    options = [
        Option(
            each,
            f"{named(each.name)} {each.grade}",
            common.chance_or_no_roll(
                cast.but(saved=None, spell=spell.of_thread(each)).chance(app.campaign)
            ),
            mark=mark(thread_mark(each.name), size=16),
        )
        for each in hero.threads
    ]
    return chips(
        options,
        chosen,
        lambda thread: change(spell.of_thread(thread)),
        lead=_("Thread"),
        lead_width=_lead_width(),
    )


def spell_workings(app: UmbralApp, spell: Spell, preview: Preview) -> list[Child]:
    threshold = _("{sum} · backlash deals {damage}").format(
        sum=formula(preview.threshold_terms), damage=spell.backlash
    )
    return [
        heading(sum_with_die(preview), rule_link(app, "spell")),
        note(_("Threshold: {sum}").format(sum=threshold)),
        *common.damage_by_grade(preview.damage),
        Assumed(_("Steps"), "steps"),
        Assumed(_("The casting roll"), "casting"),
    ]


def spell_readout(spell: Spell, preview: Preview, compare: Child = None) -> Readout:
    needed = [
        (_("Threshold"), number(preview.threshold or 0)),
        (_("Essence"), number(spell.cost)),
        (_("Backlash"), percent(backlash_chance(preview))),
    ]
    return Readout(needed, [breath_figure(preview)], compare)
