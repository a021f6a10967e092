"""Finds and photographs every screen."""
