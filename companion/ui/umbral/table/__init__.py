"""The Table tab: foes, the party, and the passing of time."""
