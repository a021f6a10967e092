"""The Spells tab: building, casting, keeping, binding and resisting spells."""
