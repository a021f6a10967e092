"""The foe of the next exchange: which one it is, and the numbers that the roll needs of it."""

from dataclasses import dataclass

from companion.rules.model import lookup
from companion.rules.umbral.campaign import LONE_FOE
from companion.rules.umbral.foe import Foe
from companion.ui.forms.numbers import stepper
from companion.ui.forms.paging import paged
from companion.ui.kit.base import Child, Widget
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.kit.layout import Grid
from companion.ui.kit.lists import heading, link
from companion.ui.kit.screen import later
from companion.ui.kit.words import named
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.names import foe_name, say


@dataclass(frozen=True)
class _Choice:
    foe: int | None = None
    facing: int | None = None
    """It lapses once someone has traded blows with another foe."""


def choose_foe(app: UmbralApp, foe_id: int) -> None:
    app.keep(_Choice(foe_id, app.campaign.facing))


def opponent(app: UmbralApp) -> Foe:
    """The chosen foe, else that of the last exchange, else the first one still standing."""
    campaign, choice = app.campaign, app.draft(_Choice)
    if choice.foe is not None and choice.facing == campaign.facing:
        chosen = lookup((campaign.lone_foe, *campaign.foes), choice.foe)
        if chosen and (chosen.stamina or chosen.id == LONE_FOE):
            return chosen
    last = campaign.foe()
    if last.stamina and last.id != LONE_FOE:
        return last
    return next((foe for foe in campaign.foes if foe.stamina), campaign.lone_foe)


def foe_choice(app: UmbralApp, foe: Foe) -> list[Child]:
    def chip(each: Foe) -> Button:
        return Button(
            named(each.name) if each.id != LONE_FOE else each.name or _("Another foe"),
            lambda: choose_foe(app, each.id),
            caption=f"{each.stamina}/{each.max_stamina}",
            selected=each.id == foe.id,
            key=each.id,
        )

    editor = app.opener(later("umbral.table.foe_panel", "foe_panel"), foe.id)
    standing = [each for each in app.campaign.foes if each.stamina]
    # The chosen foe stays in sight however long the list.
    if foe in standing[5:]:
        standing = [foe, *(each for each in standing if each is not foe)]
    chips = paged(app, "opponents", [*standing, app.campaign.lone_foe], chip, size=6)
    title = _("{name} · stamina {stamina}/{most}").format(
        name=foe_name(foe.name), stamina=foe.stamina, most=foe.max_stamina
    )
    # Only the lone foe is still faced at 0 stamina, and it stands for each new one.
    way = (
        link(_("all its numbers"), editor)
        if foe.stamina or not foe.stamina_lost
        else link(_("the next one"), lambda: store_foe(app, foe.fresh()))
    )
    return [heading(title, way), bool(standing) and Grid(chips)]


def store_foe(app: UmbralApp, changed: Foe, field: str | None = None) -> None:
    """Changes in a row to one `field` undo as one."""
    merge = field and ("foe", changed.id, field)
    app.edit(lambda campaign: campaign.with_foe(changed), merge)


def potency_by_size(foe: Foe) -> str:
    sized = _("{size}: {potency}").format(size=say(foe.size), potency=foe.scaled_potency)
    return sized if foe.size.steps else ""


def foe_number(
    app: UmbralApp, foe: Foe, field: str, label: str, *, low: int = 0, caption: str = ""
) -> Widget:
    """It is stored with the foe, so the next exchange remembers it."""

    def store(value: int) -> None:
        store_foe(app, foe.but(**{field: value}), field)

    return stepper(app, label, getattr(foe, field), store, low=low, high=999, caption=caption)
