"""The whole table: the order of a fight, foes and the guild."""
