"""An inscription on screen: its runes in order, its material and its workmanship."""

from functools import partial

from companion.rules.refusal import why_not
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.rune import (
    MOST_RUNES,
    OPEN_DOOR_POTENCY,
    OPEN_DOOR_WEAPON_BONUS,
    RUNES_HELD,
    Function,
    Inscription,
    Material,
    Rune,
    RuneReason,
    Workmanship,
    require_room,
    room_on,
    threshold_for,
)
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import _, ngettext, signed
from companion.ui.kit.icons import Icon, icon
from companion.ui.kit.layout import Column, Row
from companion.ui.kit.text import Span, Text, note
from companion.ui.kit.theme import Style, Tone
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.rolling.choices import chip_chance
from companion.ui.umbral.runes.bench import Bench, Forge
from companion.ui.umbral.runes.glyphs import glyph
from companion.ui.umbral.runes.names import effect, rune_count, rune_name
from companion.ui.umbral.runes.picker import add_rune, pick_rune

GLYPH_HEIGHT = 56


def slate(app: UmbralApp, bench: Bench, *, lit: bool = True, took: bool = True) -> Widget:
    """The runes, large. A tap on one changes it, and the free place adds another.

    Runes that never `took` promise no effect.
    """
    inscription = bench.read(app)
    places: list[Child] = [
        _place(app, bench, at, rune, lit=lit, took=took)
        for at, rune in enumerate(inscription.runes)
    ]
    if took and not bench.fixed and len(places) < MOST_RUNES:
        places.append(_free_place(app, bench, inscription))
    return Column([Row(places, gap=0, level=True)], fill=Tone.CARD, padding=(2, 2), key="slate")


def _place(
    app: UmbralApp, bench: Bench, position: int, rune: Rune, *, lit: bool, took: bool
) -> Button:
    picture = glyph(
        rune.family, rune.function, GLYPH_HEIGHT, Tone.ACCENT if lit else Tone.MUTED, lit=lit
    )
    undecided = rune.function is Function.NOKH and rune.denies is None
    does = Span(f"\n{effect(rune)}", Style.CAPTION, Tone.BAD if undecided else Tone.MUTED)
    words = Text(rune_name(rune), Style.LABEL, then=(does,) if took else (), centred=True)
    return Button(
        _("Rune {number}: {name}").format(number=position + 1, name=rune_name(rune)),
        app.opener(pick_rune, bench, position),
        caption=effect(rune) if took else "",
        look=Look.PLAIN,
        face=Column([picture, words], gap=0, centred=True),
        padding=(0, 4),
        grow=1,
    )


def _free_place(app: UmbralApp, bench: Bench, inscription: Inscription) -> Button:
    count = len(inscription.runes) + 1
    refusal = why_not(partial(require_room, inscription.material, inscription.workmanship, count))
    wood = refusal and refusal.reason is RuneReason.WOOD_TAKES_ONE
    reason = _("wood takes one") if wood else _("needs finer work") if refusal else ""
    words = Text(reason or _("Add a rune"), Style.LEGEND, Tone.MUTED, centred=True)
    plus = icon(Icon.PLUS, Tone.LINE if reason else Tone.TEXT, 28)
    return Button(
        _("Add a rune"),
        partial(add_rune, app, bench),
        why_not=reason,
        look=Look.PLAIN,
        face=Column([plus, words], centred=True),
        padding=(2, 4),
        grow=1,
    )


def counts(app: UmbralApp, bench: Forge, preview: Preview) -> Child:
    inscription = bench.read(app)
    material = inscription.material

    def option(count: int) -> Option[int]:
        if count > room_on(material):
            return Option(count, rune_count(count), why_not=_("wood takes one"))
        is_chosen = count == len(inscription.runes)
        chance = chip_chance(preview, threshold_for(material, count), is_chosen)
        return Option(count, rune_count(count), chance)

    return chips(
        [*map(option, range(1, MOST_RUNES + 1))],
        len(inscription.runes),
        partial(bench.remake, app, material),
    )


def materials(app: UmbralApp, bench: Bench, preview: Preview | None = None) -> Child:
    """With the `preview` of a carving, each shows its chance."""
    inscription = bench.read(app)
    count = len(inscription.runes)

    def option(material: Material) -> Option[Material]:
        if (room := room_on(material)) < count:
            return Option(
                material, say(material), why_not=rune_count(room) if room else _("no runes")
            )
        is_chosen = material is inscription.material
        chance = preview and chip_chance(preview, threshold_for(material, count), is_chosen)
        return Option(material, say(material), chance or "")

    return chips(
        [*map(option, Material)],
        inscription.material,
        lambda material: bench.change(app, material=material),
        columns=5,
    )


def finish(app: UmbralApp, bench: Bench) -> list[Child]:
    """Workmanship and the open door."""
    inscription = bench.read(app)
    door = _("With three runes: potency {potency}, and {bonus} on a weapon").format(
        potency=OPEN_DOOR_POTENCY, bonus=signed(OPEN_DOOR_WEAPON_BONUS)
    )
    return [
        chips(
            [_workmanship(each, len(inscription.runes)) for each in Workmanship],
            inscription.actual_workmanship,
            lambda workmanship: bench.change(app, workmanship=workmanship),
        ),
        switch(
            _("Open door"),
            inscription.open_door,
            lambda on: bench.change(app, open_door=on),
            caption=door,
        ),
    ]


def door_note(app: UmbralApp, inscription: Inscription) -> list[Child]:
    if inscription.potency is None:
        return []
    if app.campaign.house_rules.open_door_adds_potency:
        wording = _("Potency {potency}. A weapon's potency rises by {bonus}.")
    else:
        wording = _("Potency {potency}. A weapon adds {bonus} to hit.")
    text = wording.format(potency=OPEN_DOOR_POTENCY, bonus=OPEN_DOOR_WEAPON_BONUS)
    return [note(text), Assumed(_("Open door"), "runes", text)]


def _workmanship(workmanship: Workmanship, runes: int) -> Option[Workmanship]:
    held = RUNES_HELD[workmanship]
    only = ngettext("only {count} rune", "only {count} runes", held).format(count=held)
    return Option(workmanship, say(workmanship), rune_count(held), only if runes > held else "")
