"""The names of stored fields, for the journal."""
