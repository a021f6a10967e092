"""Casting, resisting and bindings in words, and what may follow them."""

from collections.abc import Iterator, Sequence
from functools import partial

from companion.play.history import Played
from companion.rules.umbral.actions.attempt import RollResult
from companion.rules.umbral.actions.objects import BindingUsed, Bound, apply_bound_damage
from companion.rules.umbral.actions.spell import CastResult, ResistResult
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.objects import Binding
from companion.rules.umbral.spell import Magic
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import NP_, _, ngettext, pgettext
from companion.ui.kit.screen import later
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Report, follow_ups, report
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.follow_ups import own_follow_ups
from companion.ui.umbral.rolling.wording import roll_report
from companion.ui.umbral.spells.targets import aiming_buttons
from companion.ui.umbral.spells.words import spell_name

_RESISTED = {
    Grade.FAILURE: NP_("resisting", "Resisted"),
    Grade.PARTIAL: NP_("resisting", "Weakened"),
    Grade.SUCCESS: NP_("resisting", "Takes hold"),
    Grade.FULL: NP_("resisting", "Overwhelms"),
}


def resisted(grade: Grade) -> str:
    """The caster's grade, as the one who resists meets it."""
    return _(_RESISTED[grade])


def uses_left(count: int) -> str:
    if not count:
        return _("no use left")
    return ngettext("{count} use left", "{count} uses left", count).format(count=count)


def damage_dealt(damage: int | None) -> str:
    return _("{damage} damage").format(damage=damage) if damage else ""


def resist_button(app: UmbralApp, result: RollResult, magic: Magic) -> Button:
    start = later("umbral.spells.resist", "resist_total")
    return Button(pgettext("follow-up", "Resist"), partial(start, app, result.roll.total, magic))


@report.register
def _cast(result: CastResult) -> Report:
    return roll_report(result, spell_name(result.attempt.spell), effects=[*_cast_effects(result)])


def _cast_effects(result: CastResult) -> Iterator[str]:
    spent = _("{essence} essence spent").format(essence=result.cost)
    yield " · ".join(filter(None, [damage_dealt(result.damage), spent]))
    if result.backlash is not None:
        yield _("Backlash: {damage} damage to the caster.").format(damage=result.backlash)


@own_follow_ups.register(CastResult)
def _after_cast(result: CastResult, app: UmbralApp, roll: Played) -> Sequence[Child]:
    return [result.can_be_resisted and resist_button(app, result, Magic.TORRENT)]


@report.register
def _resist(result: ResistResult) -> Report:
    lost = result.roll.grade is Grade.FAILURE and result.attempt.magic is Magic.TORRENT
    effects = [_("The caster's essence is spent all the same.")] if lost else []
    return roll_report(result, _("Resisting magic"), names=resisted, effects=effects)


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
        effects=[locked.format(essence=result.essence), days.format(count=result.days)],
    )


@report.register
def _binding_used(result: BindingUsed) -> Report:
    binding, spell = result.binding, result.binding.spell
    effects = [
        damage_dealt(spell.damage) if spell.harmful else "",
        _("{essence} essence is no longer locked.").format(essence=result.released)
        if result.released
        else "",
    ]
    return Report(
        named(binding.name),
        pgettext("binding", "Used"),
        tone=Tone.GOOD,
        summary=_contents(binding),
        effects=[*filter(None, effects)],
    )


@follow_ups.register(BindingUsed)
def _after_use(result: BindingUsed, app: UmbralApp) -> Sequence[Child]:
    spell = result.binding.spell
    if not spell.harmful:
        return ()

    def strike(foes: tuple[int, ...]) -> None:
        app.session.perform(partial(apply_bound_damage, spell=spell, foes=foes))
        app.tell(damage_dealt(spell.damage))

    wide = spell.scope > 0
    return aiming_buttons(app, spell.damage, strike, several=wide, wide=wide)
