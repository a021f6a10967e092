"""The printed sheet's spells, prayers, runes and objects."""

from collections.abc import Iterable

from companion.rules.model import find
from companion.rules.umbral.carving import Runed
from companion.rules.umbral.character import Character
from companion.rules.umbral.gods import Calling, Rank
from companion.rules.umbral.house_rules import HouseRules
from companion.rules.umbral.objects import Binding
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.rune import Inscription, Rune
from companion.rules.umbral.spell import Spell
from companion.ui.kit.i18n import _
from companion.ui.kit.printable import Line, Section
from companion.ui.kit.words import named
from companion.ui.umbral.names import say
from companion.ui.umbral.prayer.words import CONVENIENCES, DOMAINS, MAGNITUDES, prayer_name
from companion.ui.umbral.runes.names import condition_of, effect, nature, rune_name, rune_names
from companion.ui.umbral.sheet.summary import dotted
from companion.ui.umbral.spells.words import spell_name, spell_shape


def magic_sections(hero: Character, rules: HouseRules) -> Iterable[Section]:
    yield Section(_("Spells"), [_spell(each, rules) for each in hero.spells])
    yield Section(_("Bindings"), [_binding(each, rules) for each in hero.bindings])
    yield Section(_("Faith"), _faith(hero))
    yield Section(_("Prayers"), [_prayer(each, rules) for each in hero.prayers])
    yield Section(
        _("Errands"),
        [Line(named(it.name), _("done") if it.done else "", it.god) for it in hero.errands],
    )
    yield Section(_("Rune families"), [Line(say(it), note=nature(it)) for it in hero.own_families])
    yield Section(_("Runed objects"), [_runed(hero, each) for each in hero.runed])
    yield Section(_("Designs"), [_design(each) for each in hero.designs])
    yield Section(
        _("Works of the gods"),
        [Line(named(it.name), _("present") if it.present else "", it.rule) for it in hero.works],
    )


def _threshold(threshold: int) -> str:
    return _("Threshold {threshold}").format(threshold=threshold)


def _damage(damage: int) -> str:
    return _("{damage} damage").format(damage=damage)


def _spell(spell: Spell, rules: HouseRules) -> Line:
    facts = [
        spell_shape(spell, rules),
        _("{essence} essence").format(essence=spell.cost),
        _("{drain} drained").format(drain=spell.drain) if spell.drain else "",
        _damage(spell.damage) if spell.harmful else "",
        spell.notes,
    ]
    return Line(spell_name(spell), _threshold(spell.threshold), dotted(facts))


def _binding(binding: Binding, rules: HouseRules) -> Line:
    spell = binding.spell
    locked = _("{essence} essence locked").format(essence=binding.locked) if binding.locked else ""
    facts = dotted([spell.name, spell_shape(spell, rules), locked])
    return Line(named(binding.name), f"{binding.uses_left} / {binding.uses}", facts)


def _faith(hero: Character) -> list[Line]:
    faith = hero.faith
    calling = "" if faith.calling is Calling.NONE else say(faith.calling)
    facts = [(_("Calling"), calling), (_("God"), faith.god), (_("Gift"), faith.gift)]
    precepts = [Line(_("Precepts"), note=faith.precepts)] if faith.precepts.strip() else []
    return [*(Line(name, value) for name, value in facts if value.strip()), *precepts]


def _prayer(prayer: Prayer, rules: HouseRules) -> Line:
    facts = [
        prayer.god,
        say(Rank.ELDER) if prayer.elder else "",
        _(MAGNITUDES[prayer.magnitude]),
        _(DOMAINS[prayer.counted_domain]),
        _(CONVENIENCES[prayer.convenience]),
        _("Gift") if prayer.gift else "",
        _damage(prayer.damage(rules)) if prayer.harmful else "",
        prayer.notes,
    ]
    threshold = _("no roll") if prayer.is_free else _threshold(prayer.threshold)
    return Line(prayer_name(prayer), threshold, dotted(facts))


def _runes(runes: Iterable[Rune]) -> str:
    return dotted(
        f"{rune_name(rune)} ({', '.join(filter(None, [effect(rune), rune.detail]))})"
        for rune in runes
    )


def _make(inscription: Inscription) -> str:
    return dotted([say(inscription.material), _("open door") if inscription.open_door else ""])


def _runed(hero: Character, runed: Runed) -> Line:
    carving = runed.carving
    facts = [
        _make(carving.inscription),
        _runes(carving.runes),
        "" if carving.equipped else _("not equipped"),
        "" if runed.is_weapon else find(hero.objects, runed.id).notes,
    ]
    name = runed.name.strip() or rune_names(carving.inscription.runes)
    return Line(name, condition_of(carving), dotted(facts))


def _design(design: Inscription) -> Line:
    facts = dotted([_make(design), _runes(design.runes), design.notes])
    return Line(named(design.name), _threshold(design.threshold), facts)
