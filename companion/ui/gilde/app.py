"""The app, as Gilde's screens see it."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeAlias

from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Who
from companion.ui.app import App
from companion.ui.screen import later
from companion.ui.widgets.base import Tap

GildeApp: TypeAlias = App[Campaign, Character]


def me(app: GildeApp) -> Who | None:
    return app.character.who if app.character else None


def change(app: GildeApp, action: Callable[..., Any], merge: Hashable = None, **how: Any) -> None:
    """Run an action that rolls no dice and shows no result. Quick taps all count."""
    app.edit(lambda campaign: action(campaign, app.session.dice, **how)[0], merge)


def panel(app: GildeApp, path: str, *arguments: Any) -> Tap:
    """Opens a view such as "combat.attack.attack", which is imported only then."""
    module, _dot, name = path.rpartition(".")
    return partial(app.open, later(f"gilde.{module}", name), *arguments)
