"""Results in words: the result card, the changes that came with them, and real dice."""
