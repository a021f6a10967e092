"""A cast in words."""

from companion.rules.gilde.actions.hits import Hit
from companion.rules.gilde.actions.spells import Cast
from companion.ui.gilde.follow_ups import strike_follow_ups
from companion.ui.gilde.names import say
from companion.ui.gilde.phrases import joined
from companion.ui.gilde.spells.text import save_text
from companion.ui.gilde.wording import (
    against,
    amount_text,
    check_sum,
    cost_text,
    landing_text,
    natural_text,
    stages_text,
)
from companion.ui.kit.i18n import _, number, pgettext
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Report, follow_ups, report
from companion.ui.tray.words import arithmetic, faces


@report.register
def _cast(result: Cast) -> Report:
    rolled, hits = result.rolled, result.hits
    aimed = [hit for hit in hits if hit.who]
    amount = hits[0].amount if len(hits) == 1 else max(rolled.total, 0) if rolled else 0
    to_resist = ""
    if result.save and result.save_target is not None and not aimed:
        to_resist = joined(save_text(result.save, result.save_target), say(result.on_save))
    effects = [to_resist, *(_outcome(result, hit) for hit in aimed)]
    workings = [f"{arithmetic(rolled)} = {number(rolled.total)}" if rolled else ""]
    workings += map(_working, hits)
    unnamed = pgettext("gilde", "Spell")
    if rolled:
        title = joined(result.actor is None and result.name, result.spell) or unnamed
        headline = amount_text(amount, result.effect)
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


follow_ups.register(Cast, strike_follow_ups)


def _outcome(result: Cast, hit: Hit) -> str:
    """One line a target. A failed save goes without saying where the full amount stands."""
    amount = result.rolled is not None and amount_text(hit.amount, result.effect)
    verdict = hit.save is not None and (
        pgettext("gilde stage", "Saved")
        if hit.save.passed
        else not amount and pgettext("gilde save", "Save failed")
    )
    told = joined(landing_text(hit) or amount, verdict)
    return f"{named(hit.name)}: {told}" if told else named(hit.name)


def _working(hit: Hit) -> str:
    save = hit.save
    roll = ""
    if save and save.target is not None:
        roll = f"{check_sum(save)} = {against(save.total, save.target)}"
    told = joined(roll, natural_text(save), stages_text(hit.stages))
    return f"{named(hit.name)}: {told}" if told and hit.who else told
