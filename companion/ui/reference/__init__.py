"""The rules at hand: what the entries of any game are made of, and their screens."""
