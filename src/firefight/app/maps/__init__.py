"""What each viewer is shown of the map. Shapely is slow to import, so commands import these when needed."""
