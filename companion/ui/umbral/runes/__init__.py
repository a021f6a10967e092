"""The Runes tab, and the runed objects and works on a sheet."""
