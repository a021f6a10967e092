"""The settings for what the rules leave open."""
