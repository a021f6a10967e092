"""The rules of both games, pure: no interface, no files, no clock, no wording."""
