"""What a tactic does about goals, in any game. `choosing` gives an `Objective`, and a game carries it out."""
