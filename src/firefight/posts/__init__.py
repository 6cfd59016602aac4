"""The fight in words for a forum or a chat. It knows no rules."""
