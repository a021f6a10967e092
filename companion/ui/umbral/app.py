"""The app, as Umbral's screens see it."""

from typing import TypeAlias

from companion.rules.umbral.campaign import Campaign
from companion.rules.umbral.character import Character
from companion.ui.engine.app import App

UmbralApp: TypeAlias = App[Campaign, Character]
