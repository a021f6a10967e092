"""States, impulses, bonds and flaws."""
