"""Choosing, where the other modules only price: every option, and the best within a limit."""
