"""Reading what users write: encounters, characters, rosters and their own content."""
