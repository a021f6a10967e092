"""A cast in words."""

from collections.abc import Sequence

from companion.play.history import Played
from companion.rules.gilde.actions.hits import Hit
from companion.rules.gilde.actions.spells import Cast
from companion.ui.gilde.app import GildeApp
from companion.ui.gilde.combat.retarget import retarget_button
from companion.ui.gilde.follow_ups import after_a_strike
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.spells.text import save_text
from companion.ui.gilde.wording import (
    against,
    amount_text,
    check_sum,
    cost_text,
    fate_text,
    headline_of,
    landing_text,
    natural_text,
    stages_text,
)
from companion.ui.kit.base import Child
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.notation import arithmetic, faces
from companion.ui.results.report import Report, follow_ups, report


@report.register
def _cast(result: Cast) -> Report:
    rolled, hits = result.rolled, result.hits
    aimed = [hit for hit in hits if hit.who]
    amount = hits[0].amount if len(hits) == 1 else max(rolled.total, 0) if rolled else 0
    to_resist = ""
    theirs_to_roll = not aimed or any(hit.if_saved is not None for hit in hits)
    if result.save and result.save_target is not None and theirs_to_roll:
        left = None if aimed else _if_saved(result, hits[0])
        to_resist = joined(save_text(result.save, result.save_target), say(result.on_save), left)
    effects = [to_resist, *(_outcome(result, hit) for hit in aimed)]
    workings = [f"{arithmetic(rolled)} = {number(rolled.total)}" if rolled else ""]
    workings += map(_working, hits)
    unnamed = pgettext("gilde", "Spell")
    if rolled:
        title = joined(result.actor is None and result.name, result.spell) or unnamed
        title, headline = joined(title, fate_text(result)), headline_of(result, amount)
    else:
        title, headline = result.name or unnamed, result.spell or _("Takes effect")
    return Report(
        title,
        headline,
        tone=Tone.GOOD if result.effect.helps else Tone.TEXT,
        summary=cost_text(result.cost),
        faces=faces(rolled) if rolled else (),
        effects=[line for line in effects if line],
        workings=[line for line in workings if line],
    )


@follow_ups.register
def _after_a_cast(result: Cast, app: GildeApp, roll: Played) -> Sequence[Child]:
    return [retarget_button(app, result, roll), *after_a_strike(result, app)]


def _if_saved(result: Cast, hit: Hit) -> str:
    if hit.if_saved is None or result.rolled is None:
        return ""
    return _("{amount} if saved").format(amount=number(hit.if_saved))


def _outcome(result: Cast, hit: Hit) -> str:
    """One line a target. A failed save goes without saying where the full amount stands."""
    amount = result.rolled is not None and amount_text(hit.amount, result.effect)
    verdict = hit.save is not None and (
        pgettext("gilde stage", "Saved")
        if hit.save.passed
        else not amount and pgettext("gilde save", "Save failed")
    )
    told = joined(landing_text(hit) or amount, verdict, _if_saved(result, hit))
    return f"{named(hit.name)}: {told}" if told else named(hit.name)


def _working(hit: Hit) -> str:
    save = hit.save
    roll = ""
    if save and save.target is not None:
        roll = f"{check_sum(save)} = {against(save.total, save.target)}"
    told = joined(roll, natural_text(save), stages_text(hit.stages))
    return f"{named(hit.name)}: {told}" if told and hit.who else told
