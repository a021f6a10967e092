"""The free dice tray, and the wording and odds of typed dice wherever they appear."""
