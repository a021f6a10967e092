"""A character's rests, with their fate coin beside them."""

from functools import partial

from companion.rules.gilde.actions import rest
from companion.rules.gilde.character import Character
from companion.ui.forms.dock import rule_link
from companion.ui.gilde.app import GildeApp, doing, objection
from companion.ui.gilde.phrases import die_name, joined
from companion.ui.gilde.sheet.fate import fate_button
from companion.ui.kit.assumed import Assumed
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _, signed
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading


def recovery(app: GildeApp, hero: Character) -> list[Child]:
    short_rest = rest.ShortRest(who=hero.id)
    long_rest = rest.LongRest(who=(hero.id,))
    return [
        heading(_("Rest and fate"), Assumed(_("Short rest"), "rest"), rule_link(app, "rest")),
        Grid(
            [
                doing(
                    app, _("Short rest"), short_rest, caption=joined(_("1 hour"), _pool(app, hero))
                ),
                Button(
                    _("My dice"),
                    partial(app.do, short_rest, real_dice=True),
                    caption=_("for the short rest"),
                    why_not=objection(app, short_rest),
                ),
                doing(app, _("Long rest"), long_rest, caption=_("8 hours · everything")),
                fate_button(app, hero),
            ],
            columns=2,
        ),
    ]


def _pool(app: GildeApp, hero: Character) -> str:
    """The dice that are really thrown."""
    die, constitution = die_name(rest.REST_DIE), hero.attributes.constitution
    if app.campaign.house_rules.rest_die_per_level:
        return f"{hero.level}{die}{signed(hero.level * constitution) if constitution else ''}"
    return f"{hero.level} × (1{die}{signed(constitution)})"
