"""What combatants do when nobody tells them. Tactics choose, and the rules decide."""
