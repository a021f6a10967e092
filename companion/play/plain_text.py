"""Players' text where it could act: in a terminal, or in a document that another program shows."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def without_controls(text: str) -> str:
    """A space for each control code, and for each mark that turns the direction of writing."""
    return _CONTROLS.sub(" ", text)
