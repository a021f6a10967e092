"""What every game's fights share: foes, seats, the bestiary and prepared encounters."""
