"""What can be ordered. A module holds a family: its refusals, steps, costs, words and commands."""
