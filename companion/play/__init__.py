"""Playing a campaign: the action path, undo and the journal."""
