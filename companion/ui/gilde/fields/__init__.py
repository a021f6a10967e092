"""Stored fields and their values, as the journal names them."""
