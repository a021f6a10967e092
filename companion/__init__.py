"""An offline, phone-first companion for the tabletop games Umbral and Gilde."""

__version__ = "0.1.0"
