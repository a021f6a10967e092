"""An estimate in words and figures. The card keeps its shape while they come in."""

from fractions import Fraction

from companion.rules.encounter.deadliness import MOST_ROUNDS, Danger, Estimate, Prospect
from companion.rules.encounter.matchup import Matchup
from companion.ui.encounter.game import foe_name
from companion.ui.engine.games import EncounterScreens
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.i18n import NP_, _, percent, pgettext
from companion.ui.kit.layout import Column, Grid, Row
from companion.ui.kit.odds import Chance, OddsBar
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.kit.words import named

_VERDICTS = {
    Danger.EASY: (NP_("danger", "Easy"), Tone.GOOD),
    Danger.RISKY: (NP_("danger", "Risky"), Tone.TEXT),
    Danger.DANGEROUS: (NP_("danger", "Dangerous"), Tone.MIXED),
    Danger.DEADLY: (NP_("danger", "Deadly"), Tone.BAD),
    Danger.ENDLESS: (NP_("danger", "Endless"), Tone.TEXT),
}
_UNKNOWN = "…"
_RARE = Fraction(1, 1000)


def chance(share: Fraction, prospect: Prospect) -> str:
    """What never came up in the fights that were played may still happen."""
    return percent(_hedged(share, prospect))


def _hedged(share: Fraction, prospect: Prospect) -> Fraction:
    return min(max(share, _RARE), 1 - _RARE) if prospect.fights else share


def estimate_card(
    matchup: Matchup,
    estimate: Estimate | None,
    game: EncounterScreens,
    more: Child,
    *,
    is_stale: bool,
) -> Widget:
    """A stale estimate is of the matchup before this one."""
    prospect = estimate.prospect if estimate else None
    settled = estimate is not None and estimate.is_final and not is_stale
    verdict, tone = _VERDICTS[prospect.danger] if prospect else (_UNKNOWN, Tone.MUTED)
    against = _("From here on") if matchup.under_way else _("Against your party")
    title = [
        Text(against, Style.LEGEND, Tone.MUTED),
        Text(_(verdict), Style.HEADLINE, tone if settled else Tone.MUTED),
    ]
    labels = pgettext("fight", "Win"), _("Someone drops"), game.rounds()
    values = _figures(prospect) if prospect else (_UNKNOWN,) * len(labels)
    ink = Tone.TEXT if settled else Tone.MUTED
    figures = [
        Text(label, Style.CAPTION, Tone.MUTED, then=(Span(f"\n{value}", Style.FIGURE, ink),))
        for label, value in zip(labels, values, strict=True)
    ]
    lines = [
        _likeliest(estimate),
        _one_fewer(matchup, estimate, game.rounds()),
        _("Working it out…") if is_stale or not prospect else _precision(prospect, settled),
    ]
    return Column(
        [
            Row([Column(title, gap=0, grow=1), more], gap=0),
            Grid(figures),
            _bar(prospect),
            Text("\n".join(filter(None, lines)), Style.LEGEND, Tone.MUTED),
            Assumed(_("Tactics"), detail=game.tactics()),
        ],
        gap=4,
        fill=Tone.CARD,
        padding=(12, 8),
        key="deadliness",
    )


def _figures(prospect: Prospect) -> tuple[str, str, str]:
    shortest, longest = (f"{it}+" if it == MOST_ROUNDS else str(it) for it in prospect.rounds)
    span = _("{low} to {high}").format(low=shortest, high=longest)
    win, drop = chance(prospect.win, prospect), chance(prospect.someone_drops, prospect)
    return win, drop, shortest if shortest == longest else span


def _bar(prospect: Prospect | None) -> Widget:
    if prospect is None:
        return Column([Text("\u00a0", Style.LEGEND)], padding=(0, 5))
    shares = [
        (pgettext("fight", "All stand"), prospect.clean_win, Tone.GOOD),
        (pgettext("fight", "At a cost"), prospect.win - prospect.clean_win, Tone.MIXED),
        (pgettext("fight", "Defeat"), 1 - prospect.win - prospect.undecided, Tone.BAD),
    ]
    if prospect.undecided >= _RARE:
        shares.append((pgettext("fight", "Undecided"), prospect.undecided, Tone.MUTED))
    hedged = [Chance(label, _hedged(share, prospect), tone) for label, share, tone in shares]
    return OddsBar(hedged)


def _likeliest(estimate: Estimate | None) -> str:
    if estimate is None:
        return _UNKNOWN
    prospect, most = estimate.prospect, max(estimate.prospect.drops)
    if not most:
        return _("Nobody is likely to drop.")
    name = named(estimate.matchup.party[prospect.drops.index(most)].name)
    return _("Likeliest to drop: {name} ({chance}).").format(
        name=name, chance=chance(most, prospect)
    )


def _one_fewer(matchup: Matchup, estimate: Estimate | None, label: str) -> str:
    if len(matchup.foes) == 1:
        return ""
    fewer = estimate.one_fewer if estimate else None
    if estimate and fewer:
        matchup = estimate.matchup
    win, drop, rounds = _figures(fewer) if fewer else (_UNKNOWN,) * 3
    words = _("One foe fewer ({name}):\nwin {win}, someone drops {drop}. {label}: {rounds}.")
    name = foe_name(matchup.kind_at(matchup.spare))
    return words.format(name=name, win=win, drop=drop, label=label, rounds=rounds)


def _precision(prospect: Prospect, settled: bool) -> str:
    if prospect.fights is None:
        return _("Exact, for the assumed tactics.")
    words = (
        _("±{margin} points, from {fights} simulated fights.")
        if settled
        else _("±{margin} points so far, from {fights} fights…")
    )
    return words.format(margin=prospect.margin, fights=prospect.fights)
