"""Attacking, defending and manoeuvres, alone or at the table."""
