"""Building and casting spells and class actions."""
