"""Casting, resisting and bindings in words, and what may follow them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.play.history import Played
from companion.rules.umbral.actions.attempt import RollResult
from companion.rules.umbral.actions.bindings import BindingUsed, Bound
from companion.rules.umbral.actions.spell import CastResult, ResistResult
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.objects import Binding
from companion.rules.umbral.spell import Magic
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, ngettext, pgettext
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Moment, Report, follow_ups, report
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.marks import thread_mark
from companion.ui.umbral.rolling.follow_ups import own_follow_ups
from companion.ui.umbral.rolling.grades import GradeNames, grade_names
from companion.ui.umbral.rolling.placing import target_button
from companion.ui.umbral.rolling.wording import harm_lines, roll_report
from companion.ui.umbral.spells.common import damage_dealt
from companion.ui.umbral.spells.resist import resist_roll
from companion.ui.umbral.spells.words import resisted, spell_name, uses_left


def resist_button(app: UmbralApp, roll: Played, result: RollResult, magic: Magic) -> Button:
    opens = app.opener(resist_roll, roll.id, result.roll.total, magic)
    return Button(pgettext("follow-up", "Resist"), opens)


@report.register
def _cast(result: CastResult) -> Report:
    told = roll_report(result, spell_name(result.attempt.spell), effects=[*_cast_effects(result)])
    return replace(told, moment=Moment.BACKLASH) if result.backlash is not None else told


def _cast_effects(result: CastResult) -> Iterator[str]:
    if result.backlash is not None:
        yield _("Backlash: {damage} damage to the caster.").format(damage=result.backlash)
    spent = _("{essence} essence spent").format(essence=result.cost)
    yield " · ".join(filter(None, [damage_dealt(result.damage), spent]))


@own_follow_ups.register(CastResult)
def _after_cast(result: CastResult, app: UmbralApp, roll: Played) -> Sequence[Child]:
    return [result.can_be_resisted and resist_button(app, roll, result, Magic.TORRENT)]


@report.register
def _resist(result: ResistResult) -> Report:
    lost = result.roll.grade is Grade.FAILURE and result.attempt.magic is Magic.TORRENT
    effects = [_("The caster's essence is spent all the same.")] if lost else []
    return roll_report(result, _("Resisting magic"), names=resisted, effects=effects)


@grade_names.register
def _resist_grades(result: ResistResult) -> GradeNames:
    return resisted


def _contents(binding: Binding) -> str:
    spell, left = spell_name(binding.spell), uses_left(binding.uses_left)
    return left if spell == binding.name else f"{spell} · {left}"


@report.register
def _bound(result: Bound) -> Report:
    days = ngettext("It takes {count} day.", "It takes {count} days.", result.days)
    locked = _("{essence} essence is locked until the last use.")
    return Report(
        named(result.binding.name),
        pgettext("binding", "Bound"),
        tone=Tone.GOOD,
        summary=_contents(result.binding),
        mark=thread_mark(result.binding.spell.thread),
        effects=[locked.format(essence=result.essence), days.format(count=result.days)],
    )


@report.register
def _binding_used(result: BindingUsed) -> Report:
    binding = result.binding
    effects = [
        damage_dealt(result.damage),
        *harm_lines(result.harmed),
        _("{essence} essence is no longer locked.").format(essence=result.released)
        if result.released
        else "",
    ]
    return Report(
        named(binding.name),
        pgettext("binding", "Used"),
        tone=Tone.GOOD,
        summary=_contents(binding),
        mark=thread_mark(binding.spell.thread),
        effects=[*filter(None, effects)],
    )


@follow_ups.register(BindingUsed)
def _after_use(result: BindingUsed, app: UmbralApp, roll: Played) -> Sequence[Child]:
    return [bool(result.damage) and target_button(app, roll)]
