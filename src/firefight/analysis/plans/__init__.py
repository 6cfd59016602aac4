"""The search for a plan: what a side could decide for a whole fight, and which of that pays."""
