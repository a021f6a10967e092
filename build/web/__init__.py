"""Builds the offline web app."""
