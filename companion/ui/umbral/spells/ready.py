"""A saved spell or prayer as it would be rolled now, and the button that rolls it."""

from dataclasses import dataclass
from functools import partial

from companion.rules.umbral.actions.prayer import Pray
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import Spell
from companion.rules.umbral.turn import Occasion
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _
from companion.ui.kit.text import Text
from companion.ui.kit.theme import Style
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.prayer.builder import pray_label, prayer_readout, prayer_workings
from companion.ui.umbral.prayer.words import prayer_name
from companion.ui.umbral.rolling.captions import caption
from companion.ui.umbral.rolling.dock import attempt_dock
from companion.ui.umbral.spells.builder import cast_label, spell_readout, spell_workings
from companion.ui.umbral.spells.common import briefly, chance_or_no_roll
from companion.ui.umbral.spells.drafts import Page, open_page
from companion.ui.umbral.spells.words import spell_name

_SHARED = {"bonus", "edge", "switched_on", "switched_off", "targets", "occasion"}


def _draft_kind(app: UmbralApp) -> type[Cast | Pray]:
    return Cast if open_page(app) is Page.SPELL else Pray


def page_choices(app: UmbralApp) -> dict[str, object]:
    """What the open page has chosen for the next roll holds for a saved one on that page too."""
    draft = app.draft(_draft_kind(app))
    return {field: getattr(draft, field) for field in _SHARED}


@dataclass(frozen=True)
class Ready:
    name: str
    label: str
    price: str
    attempt: Cast | Pray
    preview: Preview

    def figures(self, app: UmbralApp) -> list[Child]:
        if isinstance(self.attempt, Pray):
            return [prayer_readout(app, self.attempt, self.preview)]
        return [spell_readout(self.attempt.spell_of(app.character), self.preview)]

    def workings(self, app: UmbralApp) -> list[Child]:
        name = Text(self.name, Style.STRONG)
        if isinstance(self.attempt, Pray):
            return [name, *prayer_workings(app, self.attempt, self.preview)]
        return [name, *spell_workings(app, self.attempt.spell_of(app.character), self.preview)]

    def dock(self, app: UmbralApp) -> list[Child]:
        def anyway() -> None:
            app.keep(app.draft(_draft_kind(app)).but(occasion=Occasion.FREE))

        return attempt_dock(
            app,
            self.attempt,
            self.preview,
            self.label,
            what=self.name,
            breath=False,
            then=lambda: app.spend(_draft_kind(app)),
            anyway=anyway,
        )

    def button(self, app: UmbralApp) -> Button:
        preview = self.preview
        chance = chance_or_no_roll(None if preview.certain else preview.success)
        return Button(
            self.label,
            partial(app.do, self.attempt, then=lambda: app.spend(_draft_kind(app))),
            caption=caption(self.attempt, preview, app.campaign, self.price, chance),
            why_not=briefly(preview.refusal.reason) if preview.refusal else "",
            look=Look.RAISED,
            spoken=f"{self.label}: {self.name}",
        )


def name_of(item: Spell | Prayer) -> str:
    return spell_name(item) if isinstance(item, Spell) else prayer_name(item)


def ready(app: UmbralApp, item: Spell | Prayer) -> Ready:
    campaign, choices = app.campaign, {"who": app.who, "saved": item.id, **page_choices(app)}
    if isinstance(item, Spell):
        cast = Cast.model_validate(choices).aimed(campaign)
        preview = cast.preview(campaign)
        price = _("{essence} essence").format(essence=item.cost)
        return Ready(name_of(item), cast_label(preview), price, cast, preview)
    pray = Pray.model_validate(choices).aimed(campaign)
    preview, debt = pray.preview(campaign), pray.debt_added(campaign, Grade.SUCCESS)
    price = "" if preview.certain else _("{debt} debt").format(debt=debt)
    return Ready(name_of(item), pray_label(app, pray, preview), price, pray, preview)
