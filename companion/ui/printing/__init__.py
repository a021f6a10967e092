"""The character sheet on paper."""
