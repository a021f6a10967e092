"""What every d12 roll shares on screen: its choices, its dock and its result."""
