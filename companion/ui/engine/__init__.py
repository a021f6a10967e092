"""The app's state, and what runs its handlers and screens."""
