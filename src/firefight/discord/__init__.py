"""The Discord bot. Like every front end, it knows no rules and keeps no secrets of its own."""
