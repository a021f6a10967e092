"""Carvings and the use of objects in words."""

from collections.abc import Iterator, Sequence

from companion.play.history import Played
from companion.rules.umbral.actions.objects import ObjectUsed
from companion.rules.umbral.actions.rune import Carve, CarveResult
from companion.rules.umbral.belongings import Belonging, Shelf
from companion.rules.umbral.carving import CORRUPTION_PER_USE
from companion.rules.umbral.rune import Fate
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, ngettext, pgettext
from companion.ui.kit.theme import Tone
from companion.ui.kit.words import named
from companion.ui.results.report import Report, report
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.rolling.follow_ups import again_button, at_once, own_follow_ups
from companion.ui.umbral.rolling.wording import roll_report
from companion.ui.umbral.runes.names import OUTCOMES, object_name
from companion.ui.umbral.runes.object_editor import object_editor
from companion.ui.umbral.runes.target import target_name


@report.register
def _carving(result: CarveResult) -> Report:
    title = _("Carving: {name}").format(name=object_name(result.made))
    return roll_report(result, title, effects=list(_effects(result)))


def _effects(result: CarveResult) -> Iterator[str]:
    yield _(OUTCOMES[result.made.fate])
    if result.made.hungry:
        hunger = _("It comes out hungry: {points} corruption for each use.")
        if result.made.fate is Fate.DEAD:
            hunger = _("It is hungry: if breath saves it, each use costs {points} corruption.")
        yield hunger.format(points=CORRUPTION_PER_USE)
    cost = ngettext(
        "It took {days} day and {silver} bag of silver.",
        "It took {days} days and {silver} bags of silver.",
        result.days,
    )
    yield cost.format(days=result.days, silver=result.silver)


@own_follow_ups.register
def _open_the_object(result: CarveResult, app: UmbralApp, roll: Played) -> Sequence[Child]:
    made = result.made
    if result.actor is None or result.actor != app.who or not made.runes:
        return ()
    shelf = Shelf.WEAPONS if result.is_weapon else Shelf.OBJECTS
    show = app.opener(object_editor, Belonging(shelf=shelf, id=made.id))
    label = _("The lie") if made.fate is Fate.LIES else pgettext("follow-up", "Object")
    return [Button(label, show, key="object")]


@again_button.register
def _carve_again(result: CarveResult, app: UmbralApp, roll: Played) -> Child:
    assert isinstance(roll.command, Carve)
    carve = result.next_attempt(roll.command, app.campaign)
    aimed = (it.weapon or it.object or it.new_weapon for it in (carve, roll.command))
    what = target_name(app, carve) if any(aimed) else ""
    return at_once(app, _("Again"), carve, "again", real_dice=roll.real_dice, what=what)


@report.register
def _object_used(result: ObjectUsed) -> Report:
    price = _("It is hungry: +{points} corruption.").format(points=result.corruption)
    return Report(
        named(result.name),
        pgettext("object", "Used"),
        tone=Tone.BAD if result.corruption else Tone.GOOD,
        summary=price if result.corruption else "",
    )
