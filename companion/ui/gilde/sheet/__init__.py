"""The character sheet, with rests and dying."""
