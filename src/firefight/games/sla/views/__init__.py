"""What is shown of a fight: cards, the coming phases, and odds."""
