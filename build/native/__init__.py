"""Stages and builds the native packages."""
