"""Gilde in the journal."""
