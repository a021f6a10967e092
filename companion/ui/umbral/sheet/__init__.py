"""The Sheet tab, its editors, and progress and money."""
