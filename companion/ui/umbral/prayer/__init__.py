"""Prayer: asking a god, the debt that it leaves, and whom a character serves."""
