"""Campaigns as JSON files: atomic saves, backups, migrations, import and export."""
