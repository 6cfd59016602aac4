"""Opening a fight, running a command, and who may see what."""
