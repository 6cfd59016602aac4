"""Odds and forecasts, for any game, from the game's own rules."""
