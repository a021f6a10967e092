"""Umbral's side of how deadly a fight is."""
