"""The Sins table commands that are not actions, and the slots that all of them read."""
