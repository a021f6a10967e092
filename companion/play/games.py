"""The games on offer. Each is loaded when it is first played."""

from functools import cache
from importlib import import_module

from companion.rules.campaign import Game

# A name here stands for `companion.rules.<name>.game` and `companion.ui.<name>.game`.
GAMES = ("umbral", "gilde")


@cache
def rules_of(game: str) -> Game:
    if game not in GAMES:
        raise ValueError(f"unknown game {game!r}")
    rules: Game = import_module(f"companion.rules.{game}.game").GAME
    return rules
