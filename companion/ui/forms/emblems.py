"""Choosing a character's colour and emblem."""

from collections.abc import Callable
from functools import partial

from companion.play.colours import colour_worn
from companion.ui.kit.base import Child, Tap, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.emblem import Emblem, Someone
from companion.ui.kit.i18n import NP_, _, pgettext
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading
from companion.ui.kit.marks import Mark, mark
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style, Tone

_COLOURS = (
    NP_("colour", "Blue"),
    NP_("colour", "Orange"),
    NP_("colour", "Green"),
    NP_("colour", "Pink"),
    NP_("colour", "Teal"),
    NP_("colour", "Gold"),
    NP_("colour", "Violet"),
)
_EMBLEMS = {
    Mark.SWORD: NP_("emblem", "Sword"),
    Mark.SHIELD: NP_("emblem", "Shield"),
    Mark.AXE: NP_("emblem", "Axe"),
    Mark.BOW: NP_("emblem", "Bow"),
    Mark.HAMMER: NP_("emblem", "Hammer"),
    Mark.ANVIL: NP_("emblem", "Anvil"),
    Mark.CROWN: NP_("emblem", "Crown"),
    Mark.KEY: NP_("emblem", "Key"),
    Mark.EYE: NP_("emblem", "Eye"),
    Mark.SKULL: NP_("emblem", "Skull"),
    Mark.WOLF: NP_("emblem", "Wolf"),
    Mark.ANTLERS: NP_("emblem", "Antlers"),
    Mark.FLAME: NP_("emblem", "Flame"),
    Mark.WAVE: NP_("emblem", "Waves"),
    Mark.MOUNTAIN: NP_("emblem", "Mountain"),
    Mark.BOLT: NP_("emblem", "Lightning"),
    Mark.SUN: NP_("emblem", "Sun"),
    Mark.MOON: NP_("emblem", "Moon"),
    Mark.STAR: NP_("emblem", "Star"),
    Mark.TREE: NP_("emblem", "Tree"),
}


def emblem_picker(
    character: Someone, on_colour: Callable[[int], object], on_emblem: Callable[[str], object]
) -> list[Child]:
    def segment(name: str, face: Widget, chosen: bool, on_tap: Tap) -> Button:
        return Button(name, on_tap, face=face, selected=chosen, padding=(2, 4))

    colours = [
        segment(
            _(name),
            Emblem(character.name, place, character.emblem, 34),
            place == colour_worn(character),
            partial(on_colour, place),
        )
        for place, name in enumerate(_COLOURS)
    ]
    letter = Text("Aa", Style.LABEL, centred=True)
    plain = character.emblem not in _EMBLEMS
    emblems = [
        segment(
            _(name), mark(it, Tone.TEXT, 26), it == character.emblem, partial(on_emblem, it.value)
        )
        for it, name in _EMBLEMS.items()
    ]
    initial = segment(pgettext("emblem", "Initial"), letter, plain, partial(on_emblem, ""))
    return [heading(_("Colour")), Grid(colours), heading(_("Emblem")), Grid([initial, *emblems])]
