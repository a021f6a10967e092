"""Pieces of screens that act on the app: number pads, paged lists and the dock."""
