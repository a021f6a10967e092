"""Checks, saves and opposed checks."""
