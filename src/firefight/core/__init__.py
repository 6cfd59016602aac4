"""What both games mean the same by. Nothing here names a game."""
