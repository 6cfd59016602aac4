"""How much input Firefight accepts. docs/reference/limits.md lists these for users."""

# Small enough that no sum or product in the rules nears the 64 bits of compiled code.
LARGEST_NUMBER = 10_000
MOST_CREDITS = 1_000_000_000
FARTHEST_METRES = 1_000_000_000
LARGEST_SEED = 2**63 - 1

MOST_COMBATANTS = 500
MOST_EFFECTS = 100
MOST_CLOUDS = 8  # of smoke, at once
MOST_SEGMENTS = 20_000  # of a map's walls, doors and zones
LONGEST_REST_DAYS = 10_000
LONGEST_NAME = 100
LONGEST_COMMAND = 500
MOST_COMMAND_WORDS = 60
MOST_SPLITS = 8_000  # pieces of one command that are tried in its slots

MOST_DICE = 1_000  # in one roll, before any explode
LARGEST_IN_A_ROLL = 100_000  # a number, or a die's sides
LARGEST_TOTAL = 10**15  # so that JavaScript reads it exactly
LARGEST_EXPORT_PART = 500_000_000  # characters in one step of an export
LARGEST_SAVED_NUMBER = 10**12  # in an export; a clock in seconds is the largest that play makes

LARGEST_TEXT_FILE = 500_000  # bytes; YAML is parsed in Python, so this also bounds the wait
LARGEST_SPREADSHEET = 5_000_000
LARGEST_UNPACKED_SPREADSHEET = 20_000_000
MOST_CELLS = 500_000
DEEPEST_NESTING = 20
MOST_VALUES = 100_000  # in one file, with its YAML aliases expanded
MOST_NAMED_FILES = 100
LARGEST_NAMED_FILES = 1_000_000  # bytes of content and character files that one encounter names
MOST_COLUMNS = 200
MOST_ITEMS = 200  # in one field's list
MOST_ENTRIES = 2_000  # of one kind, in a group's content
MOST_MODES = 10
MOST_WEAPONS = 50  # on one combatant
LONGEST_NOTE = 5_000
MOST_PROBLEMS = 200  # reading stops once this many are found

LARGEST_MAP_FILE = 100_000_000  # bytes, and so for a picture
MOST_MAP_FILE_SEGMENTS = 100_000  # before they are clipped and simplified
MOST_PIXELS = 170_000_000  # in one picture; 50 squares each way at 256 pixels fits
MOST_TILES = 500
WIDEST_MAP_METRES = 10_000_000
LONGEST_KEPT_SIDE = 4096  # pixels; a larger picture is shrunk
PORTRAIT_SIDE = 192

LARGEST_CAMPAIGN = 2_000_000_000  # bytes, once it is unpacked

LARGEST_REQUEST = 1_000_000  # bytes, at the web table
LARGEST_PLAYERS_REQUEST = 20_000
LARGEST_UPLOAD = 100_000_000
RATE_SECONDS = 10  # in which these four are counted
MOST_WRONG_LINKS = 50  # from everyone together
MOST_REQUESTS = 1_000  # from each player's link; a drag on the map asks many times a second
MOST_COMMANDS = 30
MOST_UPLOADS = 30  # from each GM's link
MOST_AT_WORK = 2  # requests from each player's link; the rest wait their turn
MOST_UNANSWERED = 200
MOST_PINGS, PING_SECONDS = 5, 5  # from each link
MOST_STREAMS = 50  # for each link, so that the players cannot crowd the GM out
