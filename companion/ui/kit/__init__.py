"""Theme, widgets and wording helpers. Nothing here knows the app's state."""
