"""An inscription on screen: its runes in order, its material and its workmanship."""

from functools import partial

from companion.rules.refusal import why_not
from companion.rules.umbral.rune import (
    MOST_RUNES,
    OPEN_DOOR_POTENCY,
    OPEN_DOOR_WEAPON_BONUS,
    PER_RESISTANCE,
    RESISTANCE,
    RUNES_HELD,
    Function,
    Material,
    Rune,
    RuneReason,
    Workmanship,
    require_room,
)
from companion.ui.forms.dock import assumed
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import _, ngettext, signed
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.lists import heading
from companion.ui.kit.text import Span, Text
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.names import say
from companion.ui.umbral.runes.bench import Bench
from companion.ui.umbral.runes.glyphs import glyph
from companion.ui.umbral.runes.names import effect, rune_name
from companion.ui.umbral.runes.picker import pick_rune

GLYPH_HEIGHT = 72


def slate(bench: Bench, *, lit: bool = True, took: bool = True) -> Widget:
    """The runes, large. A tap on one changes it, and the free place adds another.

    Runes that never `took` promise no effect.
    """
    runes = bench.read().runes
    places: list[Child] = [_place(bench, at, rune, lit, took) for at, rune in enumerate(runes)]
    if took and bench.resizable and len(runes) < MOST_RUNES:
        places.append(_free_place(bench))
    return Column([Row(places, gap=0, level=True)], fill=Tone.CARD, padding=(2, 2), key="slate")


def _place(bench: Bench, position: int, rune: Rune, lit: bool, took: bool) -> Button:
    picture = glyph(
        rune.family, rune.function, GLYPH_HEIGHT, Tone.ACCENT if lit else Tone.MUTED, lit=lit
    )
    undecided = rune.function is Function.NOKH and rune.denies is None
    does = Span(f"\n{effect(rune)}", Style.LEGEND, Tone.BAD if undecided else Tone.MUTED)
    words = Text(rune_name(rune), Style.STRONG, then=(does,) if took else (), centred=True)
    return Button(
        _("Rune {number}: {name}").format(number=position + 1, name=rune_name(rune)),
        bench.app.opener(pick_rune, bench, position),
        caption=effect(rune) if took else "",
        look=Look.PLAIN,
        face=Column([picture, words], gap=2, centred=True),
        padding=(0, 6),
        grow=1,
    )


def _free_place(bench: Bench) -> Button:
    inscription = bench.read()
    runes = inscription.runes

    def add() -> None:
        unused = next(each for each in Function if all(each is not it.function for it in runes))
        bench.put(len(runes), Rune(family=runes[-1].family, function=unused))
        bench.app.open(pick_rune, bench, len(runes))

    refusal = why_not(
        partial(require_room, inscription.material, inscription.workmanship, len(runes) + 1)
    )
    wood = refusal and refusal.reason is RuneReason.WOOD_TAKES_ONE
    reason = _("wood takes one") if wood else _("needs finer work") if refusal else ""
    words = Text(reason or _("Add a rune"), Style.LEGEND, Tone.MUTED, centred=True)
    plus = icon(Icon.PLUS, Tone.LINE if reason else Tone.TEXT, 32)
    return Button(
        _("Add a rune"),
        add,
        why_not=reason,
        look=Look.PLAIN,
        face=Column([plus, words], centred=True),
        padding=(2, 6),
        grow=1,
    )


def making(bench: Bench) -> list[Child]:
    """Material, workmanship and the open door."""
    inscription = bench.read()
    count = len(inscription.runes)
    door = _("With three runes: potency {potency}, and {bonus} on a weapon").format(
        potency=OPEN_DOOR_POTENCY, bonus=signed(OPEN_DOOR_WEAPON_BONUS)
    )
    return [
        heading(_("Material, and what it adds to the threshold")),
        chips(
            [_material(each, count) for each in Material],
            inscription.material,
            lambda material: bench.change(material=material),
            columns=5,
        ),
        heading(_("Workmanship")),
        chips(
            [_workmanship(each, count) for each in Workmanship],
            inscription.actual_workmanship,
            lambda workmanship: bench.change(workmanship=workmanship),
        ),
        switch(
            _("Open door"),
            inscription.open_door,
            lambda on: bench.change(open_door=on),
            caption=door,
        ),
        inscription.potency is not None and door_note(bench),
    ]


def door_note(bench: Bench) -> Widget:
    if bench.app.campaign.house_rules.open_door_adds_potency:
        wording = _("Potency {potency}. A weapon's potency rises by {bonus}.")
    else:
        wording = _("Potency {potency}. A weapon adds {bonus} to hit.")
    text = wording.format(potency=OPEN_DOOR_POTENCY, bonus=OPEN_DOOR_WEAPON_BONUS)
    return heading(text, assumed(bench.app, "runes", _("Open door")))


def _material(material: Material, runes: int) -> Option[Material]:
    if material not in RESISTANCE:
        return Option(material, say(material), why_not=_("no runes"))
    added = PER_RESISTANCE * RESISTANCE[material]
    full = why_not(partial(require_room, material, None, runes))
    return Option(
        material, say(material), signed(added) if added else "0", _held(1) if full else ""
    )


def _workmanship(workmanship: Workmanship, runes: int) -> Option[Workmanship]:
    held = RUNES_HELD[workmanship]
    only = ngettext("only {count} rune", "only {count} runes", held).format(count=held)
    return Option(workmanship, say(workmanship), _held(held), only if runes > held else "")


def _held(count: int) -> str:
    return ngettext("{count} rune", "{count} runes", count).format(count=count)
