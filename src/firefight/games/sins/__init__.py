"""Sins of the Empire."""
