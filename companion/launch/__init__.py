"""The ways to start the app: in a window, from a local server, packaged, or inside a browser."""


class LaunchError(Exception):
    """The app cannot start or could not end cleanly. The text tells the user why."""
