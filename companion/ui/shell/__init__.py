"""What surrounds every screen: top bar, tabs, menu, roster and settings."""
