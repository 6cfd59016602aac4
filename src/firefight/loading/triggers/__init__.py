"""Reading the `when`, `if` and `do` of goals, events and abilities."""
