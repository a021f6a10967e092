"""Dying, rests, experience and the fate coin in words."""

from collections.abc import Sequence
from functools import partial

from companion.play.history import Played
from companion.rules.gilde.actions.dying import DEATH_DIE, Choice, FacedDeath, Fate, TossedForLife
from companion.rules.gilde.actions.guild import Awarded, FateSpent, Progress
from companion.rules.gilde.actions.rest import (
    REST_DIE,
    LongRested,
    Regained,
    ShortRest,
    ShortRested,
)
from companion.rules.gilde.character import Dying
from companion.rules.gilde.level import EXPERIENCE_PER_LEVEL
from companion.rules.gilde.spell import Effect
from companion.rules.gilde.traits import Attribute
from companion.ui.forms.numbers import NumberQuestion, ask_number
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.names import short
from companion.ui.gilde.phrases import die_name, joined, level_text
from companion.ui.gilde.sheet.words import say
from companion.ui.gilde.wording import amount_text
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, number, signed
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Face, Moment, Report, follow_ups, report, sum_of


@report.register
def _faced_death(result: FacedDeath) -> Report:
    name = named(result.name)
    if result.face is None or result.fate is None:
        standing = result.choice is Choice.LAST_STAND
        about = _("3 more AP, then death") if standing else _("a coin after 2 rounds")
        state = Dying.LAST_STAND if standing else Dying.UNCONSCIOUS
        return Report(name, say(state), tone=Tone.BAD, summary=about)
    title, faces = joined(name, say(result.choice)), [Face(DEATH_DIE, result.face)]
    if result.fate is Fate.DIES:
        return Report(title, say(Dying.DEAD), tone=Tone.BAD, faces=faces, moment=Moment.WORST)
    allowance = _("{ap} AP a turn").format(ap=result.ap_per_turn)
    return Report(
        title,
        say(Dying.FIGHTING_ON),
        tone=Tone.MIXED if result.fate is Fate.WEAKENED else Tone.GOOD,
        summary=joined(result.fate is Fate.RALLIES and say(result.fate), allowance),
        faces=faces,
    )


@report.register
def _tossed_for_life(result: TossedForLife) -> Report:
    return Report(
        joined(named(result.name), _("The coin")),
        say(result.now),
        tone=Tone.GOOD if result.heads else Tone.BAD,
        summary=_("Heads: lives") if result.heads else _("Tails: dies"),
    )


@report.register
def _short_rested(result: ShortRested) -> Report:
    die, count = die_name(REST_DIE), len(result.faces)
    times = result.level // count
    dice = f"({count}{die})" if times == 1 else f"({times} × 1{die})"
    constitution = f"({result.level} × {short(Attribute.CONSTITUTION)})"
    terms = [(sum(result.faces) * times, dice), (result.level * result.constitution, constitution)]
    total = sum(value for value, _source in terms)
    return Report(
        joined(named(result.regained.name), _("Short rest")),
        _("Recovery: {pool}").format(pool=result.pool),
        tone=Tone.MIXED if result.still_out else Tone.GOOD,
        summary=_regained(result.regained),
        effects=[_("Still unconscious, as no LP came back.")] * result.still_out,
        faces=[Face(REST_DIE, face) for face in result.faces],
        workings=[joined(f"{sum_of(terms)} = {number(total)}", total < 0 and _("Never below 0"))],
    )


@follow_ups.register
def _share_anew(result: ShortRested, app: GildeApp, roll: Played) -> Sequence[Child]:
    hero, rest = roll.before.character(result.actor), roll.command
    short_of_both = hero.life < hero.max_life and hero.mana < hero.max_mana
    if not (result.pool and short_of_both and isinstance(rest, ShortRest)):
        return []

    def share(to_life: int | None, first: str = "life") -> None:
        app.correct(roll.id, rest.but(to_life=to_life, first=first))

    question = NumberQuestion(
        _("How much goes to LP?"), result.regained.life, share, 0, result.pool
    )
    splits = app.campaign.house_rules.split_rest
    return [
        Button(_("LP first") if splits else _("All to LP"), partial(share, None)),
        Button(_("Mana first") if splits else _("All to mana"), partial(share, None, "mana")),
        splits and Button(_("Split…"), partial(ask_number, app, question)),
    ]


@report.register
def _long_rested(result: LongRested) -> Report:
    lines = [f"{named(each.name)}: {_regained(each)}" for each in result.regained]
    return Report(_("Long rest"), _("Fully rested"), tone=Tone.GOOD, effects=lines)


def _regained(regained: Regained) -> str:
    return joined(
        regained.life > 0 and amount_text(regained.life, Effect.HEALING),
        regained.guard > 0 and amount_text(regained.guard, Effect.GUARD),
        regained.mana > 0 and _("+{amount} mana").format(amount=regained.mana),
    ) or _("no change")


@report.register
def _awarded(result: Awarded) -> Report:
    risen = any(each.level > each.level_before for each in result.progress)
    amount = _("{amount} experience").format(amount=signed(result.amount))
    return Report(
        amount if risen else _("Experience"),
        _("A new level") if risen else signed(result.amount),
        tone=Tone.GREAT if risen else Tone.GOOD,
        effects=[_progress(each) for each in result.progress],
    )


def _progress(progress: Progress) -> str:
    risen = progress.level > progress.level_before
    told = joined(
        risen and level_text(progress.level),
        risen and _("Level bonus {bonus}").format(bonus=signed(progress.level_bonus)),
        f"{progress.experience}/{EXPERIENCE_PER_LEVEL}",
    )
    return f"{named(progress.name)}: {told}"


@report.register
def _fate_spent(result: FateSpent) -> Report:
    about = _("One feat may bend the rules or the world, if the game master agrees.")
    return Report(named(result.name), _("Fate coin"), tone=Tone.GREAT, effects=[about])
