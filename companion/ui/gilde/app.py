"""The app, as Gilde's screens see it."""

from functools import partial
from typing import Any, TypeAlias

from companion.rules.command import Command
from companion.rules.dice.source import FaceNeeded, ScriptedDice
from companion.rules.gilde.campaign import Campaign
from companion.rules.gilde.character import Character
from companion.rules.gilde.creature import Who
from companion.rules.refusal import Refusal
from companion.ui.engine.app import App
from companion.ui.kit.button import Button
from companion.ui.kit.words import explain, named

GildeApp: TypeAlias = App[Campaign, Character]


def me(app: GildeApp) -> Who | None:
    return app.character.who if app.character else None


def objection(app: GildeApp, command: Command) -> str:
    """Why the rules would refuse `command` now. Commands refuse before they ask for a die."""
    try:
        command.run(app.campaign, ScriptedDice(()))
    except Refusal as refusal:
        return explain(refusal)
    except FaceNeeded:
        pass
    return ""


def doing(app: GildeApp, label: str, command: Command, **look: Any) -> Button:
    """A button that runs `command`, or says why it cannot."""
    return Button(label, partial(app.do, command), why_not=objection(app, command), **look)


def titled(app: GildeApp, title: str, who: Who | None) -> str:
    """With the actor's name, unless it is the character in the top bar."""
    actor = app.campaign.maybe(who)
    return title if actor is None or actor is app.character else f"{named(actor.name)} · {title}"
