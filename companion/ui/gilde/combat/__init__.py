"""What one fighter does: attacks, holds, falls and the other actions of a turn."""
