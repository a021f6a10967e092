"""Umbral's entries in the reference."""
