"""Files to a validated Kit, every value with its source position."""
