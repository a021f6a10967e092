"""Import, export, backups, and what the player is told about their data."""
