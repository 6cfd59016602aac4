"""Table commands: reading them, completing them, and those that every game shares."""
