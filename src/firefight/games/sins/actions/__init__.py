"""What a combatant can do on its turn. A module holds a family: costs, refusals, effects and commands."""
