"""How a runed object was made and came out, for the table to correct."""

from functools import partial

from companion.rules.model import find
from companion.rules.umbral.rune import Fate
from companion.ui.kit.button import Button, Look
from companion.ui.kit.choices import Option, chips, switch
from companion.ui.kit.i18n import _
from companion.ui.kit.lists import heading
from companion.ui.kit.screen import Screen
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import say
from companion.ui.umbral.runes.inscription import making
from companion.ui.umbral.runes.object_bench import change_object, written


def how_it_was_made(app: UmbralApp, object_id: int) -> Screen:
    hero = app.hero
    thing = find(hero.objects, object_id)
    change = partial(change_object, app, object_id)

    def set_fate(fate: Fate) -> None:
        change(fate=fate, says=thing.says if fate is Fate.LIES else ())

    return Screen(
        [
            heading(_("How it came out")),
            chips([Option(fate, say(fate)) for fate in Fate], thing.fate, set_fate, columns=3),
            switch(_("Hungry"), thing.hungry, lambda on: change(hungry=on)),
            *making(written(app, object_id)),
        ],
        title=_("How it was made"),
        dock=[Button(_("Done"), app.close, look=Look.PRIMARY)],
    )
