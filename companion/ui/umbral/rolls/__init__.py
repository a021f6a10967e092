"""The Rolls tab."""
