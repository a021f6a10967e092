"""The saved spells and prayers above the builder: two taps from any other tab."""

from dataclasses import dataclass, replace

from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.prayer import Prayer
from companion.rules.umbral.spell import Spell
from companion.ui.kit.base import Child
from companion.ui.kit.button import Button
from companion.ui.kit.i18n import _
from companion.ui.umbral.app import UmbralApp
from companion.ui.umbral.spells.drafts import Page
from companion.ui.umbral.spells.ready import page_choices, ready
from companion.ui.umbral.spells.saved import saved
from companion.ui.umbral.spells.shareables import AT_HAND
from companion.ui.umbral.spells.strip import Strip

LONGEST_NAME = 18


@dataclass
class _Memo:
    """A tap on the builder changes no saved one, and should not pay for a dozen previews."""

    campaign: Campaign | None = None
    setting: object = None
    strip: Child = None


def at_hand(app: UmbralApp, page: Page) -> Child:
    memo, setting = app.draft(_Memo), (page, app.language, page_choices(app))
    if memo.campaign is not app.campaign or memo.setting != setting:
        memo.strip, memo.campaign, memo.setting = _strip(app, page), app.campaign, setting
    return memo.strip


def _strip(app: UmbralApp, page: Page) -> Child:
    if (hero := app.character) is None:
        return None
    books = (hero.prayers, hero.spells) if page is Page.PRAYER else (hero.spells, hero.prayers)
    buttons = [_button(app, item) for book in books for item in book[:AT_HAND]]
    if more := len(hero.spells) + len(hero.prayers) - len(buttons):
        label = _("{count} more").format(count=more)
        buttons.append(Button(label, app.opener(saved), caption=_("see them all")))
    return bool(buttons) and Strip(buttons, key=f"at hand {hero.id}")


def _button(app: UmbralApp, item: Spell | Prayer) -> Button:
    it = ready(app, item)
    button = it.button(app)
    return replace(
        button,
        label=it.name if len(it.name) <= LONGEST_NAME else f"{it.name[: LONGEST_NAME - 1]}…",
        padding=(0, 8),
    )
