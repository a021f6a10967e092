"""What the strip of vitals needs to know of creation, without loading its screens."""

from companion.ui.engine.app import AnyApp


def is_making_another(app: AnyApp) -> bool:
    """Then the pools of the character in the top bar would pass for the newcomer's."""
    return any(panel.function is app.screens.new_character for panel in app.panels)
