"""The choices that make a prayer, with its live numbers. New and saved prayers share them."""

from collections.abc import Sequence

from companion.rules.refusal import why_not
from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import ANSWERS, DEAF_PENALTY, Prayer, PrayerReason
from companion.rules.umbral.roll import Preview
from companion.ui.forms.dock import assumed, rule_link
from companion.ui.kit.base import Child
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.kit.text import note
from companion.ui.kit.theme import Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer import results  # noqa: F401  What is prayed has its wording.
from companion.ui.umbral.prayer.whom import Reword, god_choice, three_names
from companion.ui.umbral.prayer.words import CONVENIENCES, DOMAINS, MAGNITUDES
from companion.ui.umbral.readout import NO_FIGURE, Readout, make_room
from companion.ui.umbral.rolling.choices import Keep, typed_bonus
from companion.ui.umbral.rolling.terms import formula
from companion.ui.umbral.spells import common
from companion.ui.umbral.spells.scales import Scales

_TOO_GREAT = PrayerReason.ONLY_GRACE_AT_CAP, PrayerReason.PAST_PALADIN_MAGNITUDE


def builder(app: UmbralApp, pray: Pray, keep: Keep[Pray], buttons: Sequence[Child]) -> Screen:
    """`buttons` are what else can be done with the prayer."""
    prayer, preview = pray.prayer, pray.preview(app.campaign)

    def change(changed: Prayer) -> None:
        make_room(app)
        keep(pray.but(prayer=changed, threshold=None))

    def axis(field: str, lead: str, labels: Sequence[str]) -> Child:
        options = [Option(step, _(label)) for step, label in enumerate(labels)]
        return chips(
            options, getattr(prayer, field), lambda it: change(prayer.but(**{field: it})), lead=lead
        )

    return Screen(
        [
            typed_bonus(app, pray, keep),
            three_names(app, pray, change),
            Scales(
                [
                    _magnitudes(app, pray, change),
                    axis("domain", _("Domain"), DOMAINS),
                    axis("convenience", _("Convenience"), CONVENIENCES),
                ]
            ),
            _gift(app, prayer, change),
            common.harm_switch(prayer.harmful, lambda on: change(prayer.but(harmful=on))),
            common.damage_by_grade(app, preview),
            common.occasion_choice(app, pray, keep),
            *god_choice(app, pray, keep, change),
            Grid(buttons),
            heading(_("The answer"), assumed(app, "prayer", _("Prayer")), rule_link(app, "prayer")),
            note(_("The god sets reach, duration and scope. There is no backlash.")),
            not pray.is_invocation(app.campaign) and note(_bands()),
            *common.the_roll(app, pray, preview, keep),
        ],
        figures=[_readout(app, pray, preview)],
        dock=[
            _past_the_cap(app, pray, preview),
            *common.deed_dock(app, pray, preview, keep, pray_label(app, pray, preview)),
        ],
    )


def pray_label(app: UmbralApp, pray: Pray, preview: Preview) -> str:
    if preview.certain:
        return _("Invoke") if pray.is_invocation(app.campaign) else _("Pray")
    wording = _("Invoke {bonus}") if pray.is_invocation(app.campaign) else _("Pray {bonus}")
    return wording.format(bonus=signed(preview.bonus))


def _magnitudes(app: UmbralApp, pray: Pray, change: Reword) -> Child:
    prayer = pray.prayer

    def option(magnitude: int, label: str) -> Option[int]:
        asking = pray.but(prayer=prayer.but(magnitude=magnitude, gift=False))
        refusal = why_not(lambda: asking.begin(app.campaign))
        brief = common.briefly(refusal) if refusal and refusal.reason in _TOO_GREAT else ""
        return Option(magnitude, _(label), why_not=brief)

    return chips(
        [option(*each) for each in enumerate(MAGNITUDES)],
        prayer.magnitude,
        lambda magnitude: change(prayer.but(magnitude=magnitude)),
        lead=_("Magnitude"),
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


def _bands() -> str:
    bands = [f"{say(grade)}: {say(answer)}" for grade, answer in reversed(ANSWERS.items())]
    naturals = _(
        "A natural 12 is the Voice. A natural 1 is the Deaf: threshold +{penalty} for the scene's"
        " next prayer."
    )
    return "\n".join([*bands, naturals.format(penalty=DEAF_PENALTY)])


def _past_the_cap(app: UmbralApp, pray: Pray, preview: Preview) -> Child:
    if preview.refusal or not pray.passes_cap(app.campaign):
        return None
    return note(_("This would pass the debt cap of {cap}.").format(cap=app.hero.debt_cap), Tone.BAD)


def _readout(app: UmbralApp, pray: Pray, preview: Preview) -> Readout:
    hero, after = app.character, pray.debt_after(app.campaign)

    def debt(grade: Grade) -> str:
        return f"{after[grade]}/{hero.debt_cap}" if hero else signed(after[grade])

    sure = preview.certain or pray.is_invocation(app.campaign)
    if preview.certain:
        workings = _("Grace, own domain and precept: no roll")
    else:
        workings = formula(preview.threshold_terms)
    needed = [
        (_("Threshold"), NO_FIGURE if preview.certain else number(preview.threshold or 0)),
        (_("Debt after"), debt(Grade.SUCCESS)),
    ]
    failing = _("If it fails"), NO_FIGURE if sure else debt(Grade.FAILURE)
    return Readout(needed, [failing, common.damage_figure(preview)], workings)
