"""Gilde's entries in the reference."""
