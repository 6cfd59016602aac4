"""Combatants from spreadsheets, read as they look on the screen."""
