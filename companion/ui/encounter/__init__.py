"""What every game's Table shares: foes, seats, the bestiary and prepared encounters."""
