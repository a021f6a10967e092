"""What can be done to an Umbral campaign: `(campaign, dice) -> (campaign, result)`."""
