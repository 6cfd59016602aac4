"""The field as a picture, for a forum post."""
