"""The screen on which a table changes what the app assumes. Each game lists its topics."""
