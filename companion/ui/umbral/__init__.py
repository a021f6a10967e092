"""Umbral's screens."""
