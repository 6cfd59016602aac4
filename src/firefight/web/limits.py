"""How much the web table accepts. docs/limits.md lists these for users."""

LARGEST_REQUEST = 1_000_000  # bytes
LARGEST_UPLOAD = 100_000_000
MOST_STREAMS = 50  # for each link, so that the players cannot crowd the GM out
