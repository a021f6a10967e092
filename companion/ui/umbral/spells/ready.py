"""A saved spell or prayer as it would be rolled now, and the button that rolls it."""

from dataclasses import dataclass
from functools import partial

from companion.rules.umbral.actions.attempt import Attempt
from companion.rules.umbral.actions.spell import Cast
from companion.rules.umbral.grades import Grade
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.roll import Preview
from companion.rules.umbral.spell import Spell
from companion.ui.kit.button import Button, Look
from companion.ui.kit.i18n import _, percent
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.prayer.builder import pray_label
from companion.ui.umbral.prayer.page import praying
from companion.ui.umbral.prayer.words import prayer_name
from companion.ui.umbral.spells.builder import cast_label
from companion.ui.umbral.spells.common import briefly, success_chance
from companion.ui.umbral.spells.words import spell_name


@dataclass(frozen=True)
class Ready:
    name: str
    label: str
    price: str
    attempt: Attempt
    preview: Preview

    def button(self, app: UmbralApp) -> Button:
        preview = self.preview
        return Button(
            self.label,
            partial(app.do, self.attempt),
            caption=_("no roll") if preview.certain else percent(success_chance(preview)),
            why_not=briefly(preview.refusal) if preview.refusal else "",
            look=Look.OUTLINED,
            spoken=f"{self.label}: {self.name}",
        )


def name_of(item: Spell | Prayer) -> str:
    return spell_name(item) if isinstance(item, Spell) else prayer_name(item)


def ready(app: UmbralApp, item: Spell | Prayer) -> Ready:
    campaign = app.campaign
    if isinstance(item, Spell):
        cast = Cast(who=app.who, spell=item)
        preview = cast.preview(campaign)
        price = _("{essence} essence").format(essence=item.cost)
        return Ready(name_of(item), cast_label(preview), price, cast, preview)
    pray = praying(app, item)
    preview, debt = pray.preview(campaign), pray.debt_added(campaign, Grade.SUCCESS)
    price = "" if preview.certain else _("{debt} debt").format(debt=debt)
    return Ready(name_of(item), pray_label(app, pray, preview), price, pray, preview)
