"""The rules at hand: entries of any game, their search and their screens."""
