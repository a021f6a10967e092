"""Every roll and change, to read and to export."""
