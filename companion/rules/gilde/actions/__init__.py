"""Actions on a Gilde campaign: `(campaign, dice, **choices) -> (campaign, result)`."""
