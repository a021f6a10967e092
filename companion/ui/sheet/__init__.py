"""What the sheets of all games share: forms, lists, the header and a character's look."""
