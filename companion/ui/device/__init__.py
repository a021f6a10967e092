"""What the app asks of the phone, and what it says about being installed on it."""
