"""What a combatant does when nobody tells it. Tactics choose, and the rules decide."""
