"""A spell in a few words."""

from companion.rules.gilde.spell import Effect, Spell
from companion.rules.gilde.traits import Attribute
from companion.ui.gilde.names import say, short
from companion.ui.gilde.phrases import ap_text, distance, joined, mana_text
from companion.ui.kit.i18n import _, number


def price_text(spell: Spell) -> str:
    return joined(mana_text(spell.mana), ap_text(spell.ap))


def save_text(attribute: Attribute, target: int) -> str:
    return _("Save: {attribute} {target}").format(attribute=short(attribute), target=number(target))


def dice_text(spell: Spell) -> str:
    dice = spell.dice.strip()
    return f"{say(spell.effect)}: {dice}" if dice and spell.effect is not Effect.OTHER else dice


def effect_text(spell: Spell) -> str:
    return joined(
        dice_text(spell),
        spell.range > 0 and distance(spell.range),
        spell.save and save_text(spell.save, spell.save_target),
        spell.save and say(spell.on_save),
    )
