"""One search for the rules, the player's own things and the journal."""
