"""Umbral in the journal."""
