"""The choices that make a prayer, with its live numbers. New and saved prayers share them."""

from collections.abc import Sequence

from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.advice.outlook import Outlook
from companion.rules.umbral.advice.prayers import chance_of
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import ANSWERS, DEAF_PENALTY, Prayer
from companion.rules.umbral.roll import Preview
from companion.ui.forms.dock import rule_link
from companion.ui.forms.fold import fold
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import N_, _, number, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.moving_on import move_on
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer import results  # noqa: F401  What is prayed has its wording.
from companion.ui.umbral.prayer.whom import Reword, god_choice, three_names
from companion.ui.umbral.prayer.words import CONVENIENCES, DOMAINS, MAGNITUDES, prayer_name
from companion.ui.umbral.readout import NO_FIGURE, Readout, breath_figure
from companion.ui.umbral.rolling.assumptions import assumptions
from companion.ui.umbral.rolling.choices import rare_choices, target_choice
from companion.ui.umbral.rolling.terms import formula, sum_with_die
from companion.ui.umbral.spells import common

_TERMS = {
    "magnitude": (N_("Magnitude"), MAGNITUDES),
    "domain": (N_("Domain"), DOMAINS),
    "convenience": (N_("Convenience"), CONVENIENCES),
}


def builder(
    app: UmbralApp,
    pray: Pray,
    store: Reword,
    *,
    beside: Sequence[Child],
    below: Sequence[Child],
    compare: Child = None,
    workings: Sequence[Child] = (),
) -> Screen:
    """`beside` and `below` are what else can be done with the prayer.

    `workings` take the place of its own, while the dock is another's.
    """
    campaign = app.campaign
    prayer, preview = pray.asked(campaign), pray.preview(campaign)

    def keep(changed: Pray) -> None:
        app.keep(changed, pray.saved)

    def change(changed: Prayer) -> None:
        move_on(app)
        if any(getattr(changed, term) != getattr(prayer, term) for term in _TERMS):
            keep(app.draft(Pray, pray.saved).but(threshold=None))
        store(changed)

    def harms(on: bool) -> None:
        change(prayer.but(harmful=on))

    what = " · ".join(filter(None, [prayer_name(prayer), common.damage_on_success(preview)]))
    return Screen(
        [
            three_names(app, pray, change),
            *(term_chips(app, pray, preview, field, change) for field in _TERMS),
            common.harm_choice(prayer.harmful, prayer.damage(campaign.house_rules), harms, beside),
            _gift(app, prayer, change),
            prayer.harmful and target_choice(app, pray, keep),
            common.occasion_choice(app, pray, keep),
            *god_choice(app, pray, keep, change),
            *rare_choices(app, pray, preview, keep),
            Grid(below),
            *(workings or prayer_workings(app, pray, preview)),
            *assumptions(app, preview),
        ],
        figures=[prayer_readout(app, pray, preview, compare)],
        dock=[
            _past_the_cap(app, pray, preview),
            *common.deed_dock(app, pray, preview, pray_label(app, pray, preview), what),
        ],
    )


def pray_label(app: UmbralApp, pray: Pray, preview: Preview) -> str:
    if preview.certain:
        return _("Invoke") if pray.is_invocation(app.campaign) else _("Pray")
    wording = _("Invoke {bonus}") if pray.is_invocation(app.campaign) else _("Pray {bonus}")
    return wording.format(bonus=signed(preview.bonus))


def term_chips(app: UmbralApp, pray: Pray, preview: Preview, field: str, change: Reword) -> Child:
    campaign, (lead, labels) = app.campaign, _TERMS[field]
    prayer, outlook, deafness = pray.asked(campaign), Outlook.of(preview), pray.deafness(campaign)

    def option(step: int, label: str) -> Option[int]:
        reason = pray.too_great(campaign, step) if field == "magnitude" else None
        chance = chance_of(prayer.model_copy(update={field: step}), outlook, deafness)
        if step == getattr(prayer, field) and pray.threshold is not None:
            chance = preview.success
        why_not = common.briefly(reason) if reason else ""
        return Option(step, _(label), common.chance_or_no_roll(chance), why_not)

    return chips(
        [option(*each) for each in enumerate(labels)],
        getattr(prayer, field),
        lambda step: change(prayer.but(**{field: step})),
        lead=_(lead),
        lead_width=common.lead_width(*(_(each) for each, _labels in _TERMS.values())),
    )


def _gift(app: UmbralApp, prayer: Prayer, change: Reword) -> Child:
    gift = app.character.faith.gift.strip() if app.character else ""
    row = switch(
        _("Gift: {gift}").format(gift=gift) if gift else _("Gift"),
        prayer.gift,
        lambda on: change(prayer.but(gift=on)),
        caption=_("costs a magnitude less"),
    )
    return (bool(gift) or prayer.gift or app.character is None) and row


def prayer_workings(app: UmbralApp, pray: Pray, preview: Preview) -> list[Child]:
    sure = preview.certain or pray.is_invocation(app.campaign)
    threshold = _("Threshold: {sum}").format(sum=formula(preview.threshold_terms))
    failing = _("If it fails, the debt is {debt}.").format(debt=_debt(app, pray, Grade.FAILURE))
    return [
        *(() if sure else fold(app, "answers", _("The answer"), "", lambda: [note(_bands())])),
        heading(sum_with_die(preview), rule_link(app, "prayer")),
        note(_("Grace, own domain and precept: no roll") if preview.certain else threshold),
        not sure and note(failing),
        *common.damage_by_grade(preview.damage),
        Assumed(_("Debt and the gift"), "prayer"),
    ]


def _bands() -> str:
    bands = [f"{say(grade)}: {say(answer)}" for grade, answer in reversed(ANSWERS.items())]
    naturals = _(
        "A natural 12 is the Voice. A natural 1 is the Deaf: threshold +{penalty} for the scene's"
        " next prayer."
    )
    scope = _("The god sets reach, duration and scope. There is no backlash.")
    return "\n".join([*bands, naturals.format(penalty=DEAF_PENALTY), scope])


def _past_the_cap(app: UmbralApp, pray: Pray, preview: Preview) -> Child:
    if preview.refusal or not pray.passes_cap(app.campaign):
        return None
    return note(_("This would pass the debt cap of {cap}.").format(cap=app.hero.debt_cap), Tone.BAD)


def _debt(app: UmbralApp, pray: Pray, grade: Grade) -> str:
    hero, after = app.character, pray.debt_after(app.campaign, grade)
    return f"{after}/{hero.debt_cap}" if hero else signed(after)


def prayer_readout(app: UmbralApp, pray: Pray, preview: Preview, compare: Child = None) -> Readout:
    needed = [
        (_("Threshold"), NO_FIGURE if preview.certain else number(preview.threshold or 0)),
        (_("Debt after"), _debt(app, pray, Grade.SUCCESS)),
    ]
    return Readout(needed, [breath_figure(preview)], compare)
