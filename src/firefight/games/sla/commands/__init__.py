"""The table commands that are not actions, and how an action's command gives its order."""
