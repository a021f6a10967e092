"""What a new round, scene or episode did, in words."""

from collections import defaultdict
from collections.abc import Sequence

from companion.rules.umbral.actions.seats import SeatAttacked, SeatsSwept
from companion.rules.umbral.actions.time import (
    FightEnded,
    NewEpisode,
    NewRound,
    NewScene,
    Renewal,
    Renewed,
)
from companion.rules.umbral.grades import Edge
from companion.ui.encounter.game import foe_name
from companion.ui.kit.i18n import N_, _, ngettext, number, pgettext, signed
from companion.ui.kit.words import named, register
from companion.ui.results.report import Report, report
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.wording import harmed_name


def _renewals(renewals: Sequence[Renewal]) -> list[str]:
    names: dict[Renewed, list[str]] = defaultdict(list)
    for renewal in renewals:
        for what in renewal.what:
            names[what].append(named(renewal.name))
    return [say(what, names=", ".join(whose)) for what, whose in names.items()]


@report.register
def _round(result: NewRound) -> Report:
    bleeding = _("{name} bleeds: stamina {before} → {after}")
    bled = [
        bleeding.format(name=harmed_name(each), before=each.before, after=each.after)
        for each in result.bled
    ]
    headline = (
        pgettext("umbral", "Round {round}").format(round=result.round)
        if result.round
        else pgettext("umbral", "A round passes")
    )
    order = _("The players act, in the order they agree on; then the foes.")
    fresh = _("Everyone has an action, a movement and a response.")
    return Report(
        pgettext("umbral", "New round"),
        headline,
        effects=[*bled, *_renewals(result.renewals)],
        workings=[order if result.round == 1 else fresh] if result.round else [],
    )


@report.register
def _fight_ended(result: FightEnded) -> Report:
    rounds = ngettext("After {count} round", "After {count} rounds", result.rounds)
    foes = ngettext("{count} foe leaves the table.", "{count} foes leave the table.", result.foes)
    return Report(
        rounds.format(count=result.rounds),
        _("The fight is over"),
        effects=[foes.format(count=result.foes)] if result.foes else [],
    )


def mobbing_text(bonus: int) -> str:
    return f"{_('mobbing')}\u00a0{signed(bonus)}" if bonus else ""


@report.register
def _seat_attacked(result: SeatAttacked) -> Report:
    title = _("{foe} attacks {name}").format(foe=foe_name(result.foe), name=named(result.seat))
    return Report(
        title,
        _("Defend against {number}").format(number=number(result.threshold)),
        summary=_about_the_blow(result, mobbing_text(result.mobbing)),
        workings=[_damage_by_total(result), _naturals(result)],
    )


@report.register
def _seats_swept(result: SeatsSwept) -> Report:
    attacks = result.attacks
    thresholds = " / ".join(dict.fromkeys(number(each.threshold) for each in attacks))
    alike: dict[int, list[SeatAttacked]] = defaultdict(list)
    for attack in attacks:
        alike[attack.threshold].append(attack)
    lines = []
    for group in alike.values():
        names = ", ".join(named(each.seat) for each in group)
        against = _("against {number}").format(number=number(group[0].threshold))
        lines.append(" · ".join(filter(None, (names, against, mobbing_text(group[0].mobbing)))))
        lines.append(_damage_by_total(group[0]))
    return Report(
        f"{_('Sweep')} · {foe_name(attacks[0].foe)}",
        _("Defend against {number}").format(number=thresholds),
        summary=_about_the_blow(attacks[0]),
        workings=[*lines, _naturals(attacks[0])],
    )


def _about_the_blow(attack: SeatAttacked, mobbing: str = "") -> str:
    parts = [
        _("potency {potency}").format(potency=attack.potency),
        mobbing,
        say(attack.edge) if attack.edge is not Edge.NONE else "",
        _("Its blows pass armour") if attack.drakh else "",
    ]
    return " · ".join(filter(None, parts))


def _damage_by_total(attack: SeatAttacked) -> str:
    blows = (f"≤\u00a0{number(it.up_to)}\u00a0→\u00a0{it.damage}" for it in attack.blows)
    return _("Damage: {blows}").format(blows=" · ".join(blows))


def _naturals(attack: SeatAttacked) -> str:
    """The defender's total alone does not settle the damage."""
    one = _("Natural 1 → {damage}").format(damage=attack.blows[0].damage)
    return f"{one} · {_('natural 12: one step less')}" if attack.twelve_lowers else one


def _new_chapter(title: str, headline: str, result: NewScene | NewEpisode) -> Report:
    effects = _renewals(result.renewals) + [_("The fight is over")] * result.ended_fight
    return Report(
        title,
        headline,
        effects=effects or [_("Nothing needed renewing.")],
        workings=[_("Stamina, essence, debt and states stay as they are.")],
    )


@report.register
def _scene(result: NewScene) -> Report:
    return _new_chapter(_("New scene"), _("Scene {scene}").format(scene=result.scene), result)


@report.register
def _episode(result: NewEpisode) -> Report:
    headline = _("Episode {episode}").format(episode=result.episode)
    return _new_chapter(_("New episode"), headline, result)


register(
    {
        Renewed.GRADE_RAISE: N_("Breath can raise a grade again: {names}"),
        Renewed.DEBT_WAIVER: N_("Breath can waive a debt again: {names}"),
        Renewed.PRECEPT: N_("A kept precept counts again: {names}"),
        Renewed.DEAF: N_("The Deaf no longer weighs on: {names}"),
        Renewed.IMPULSES: N_("Impulses can strike again: {names}"),
        Renewed.BREATH: N_("Breath is full again: {names}"),
        Renewed.FLAW_REFUND: N_("A flaw can give breath back again: {names}"),
        Renewed.CHARGE: N_("No longer charging: {names}"),
        Renewed.HELD_ACTION: N_("The held action lapses: {names}"),
        Renewed.GUARD: N_("No longer guarding: {names}"),
    }
)
