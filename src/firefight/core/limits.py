"""How much input Firefight accepts.

docs/reference/limits.md is generated from this file: a comment on a line of its own is a heading there,
and each limit is followed by its comment.
"""

# A fight
MOST_COMBATANTS = 500  # combatants, counting those removed
MOST_WEAPONS = 50  # weapons on one combatant
MOST_MODES = 10  # fire modes on one weapon
MOST_EFFECTS = 100  # effects on one combatant
MOST_ABILITY_PARTS = 10_000  # abilities and their commands, among all in an encounter
MOST_POSSIBLE_EFFECTS = 50_000  # for combatants times the different effects that could be put on others
MOST_CLOUDS = 8  # clouds of smoke at once. Another replaces the one nearest its end
LARGEST_NUMBER = 10_000  # either side of 0 for a whole number, so that compiled rules cannot overflow
MOST_CREDITS = 1_000_000_000  # credits
FARTHEST_METRES = 1_000_000_000  # metres for a distance or a coordinate
LARGEST_SEED = 2**63 - 1  # for a seed
LONGEST_REST_DAYS = 10_000  # days in a rest
LONGEST_NAME = 100  # characters in a name
LONGEST_NOTE = 5_000  # characters in a note
LONGEST_COMMAND = 500  # characters in a command or a roll. A fight can have any number of commands
MOST_COMMAND_WORDS = 60  # words in a command
MOST_SPLITS = 8_000  # ways of splitting those words that are tried

# Dice
MOST_DICE = 1_000  # dice in one roll before any explode, and ten times as many expected throws
LARGEST_IN_A_ROLL = 100_000  # for a number, or a die's sides
LARGEST_TOTAL = 10**15  # for the total, so that JavaScript reads it exactly

# Files
LARGEST_TEXT_FILE = 500_000  # bytes in a YAML file, which also bounds the wait for it
DEEPEST_NESTING = 20  # levels of nesting in it, or of brackets in a roll
MOST_VALUES = 100_000  # values in it, with its aliases expanded
MOST_ENTRIES = 2_000  # items in any list, such as your content of one kind
MOST_ITEMS = 200  # items in one field's list
MOST_NAMED_FILES = 100  # files that one encounter names
LARGEST_NAMED_FILES = 1_000_000  # bytes of YAML in those
LARGEST_SPREADSHEET = 5_000_000  # bytes in a spreadsheet
LARGEST_UNPACKED_SPREADSHEET = 20_000_000  # bytes once it is unpacked
MOST_CELLS = 500_000  # cells
MOST_COLUMNS = 200  # columns
MOST_PROBLEMS = 200  # errors reported at once
LARGEST_EXPORT_PART = 500_000_000  # characters in one step of an export
LARGEST_SAVED_NUMBER = 10**12  # for a number in an export
LARGEST_CAMPAIGN = 2_000_000_000  # bytes in a campaign, once it is unpacked

# Maps
MOST_SEGMENTS = 20_000  # segments of wall, door and zone
MOST_MAP_FILE_SEGMENTS = 100_000  # segments in a map file, before they are simplified
LARGEST_MAP_FILE = 100_000_000  # bytes in a map file, a picture or a file added to a campaign
MOST_PIXELS = 170_000_000  # pixels in a picture, and twice that in a scene's tiles, read or laid
MOST_WEBP_PIXELS = 70_000_000  # in a WebP, which takes more memory
MOST_TILES = 500  # tiles in a Foundry scene
WIDEST_MAP_METRES = 10_000_000  # metres across a picture
LONGEST_KEPT_SIDE = 4096  # pixels on its longer side. A larger one is shrunk
PORTRAIT_SIDE = 192  # pixels on a portrait's side, likewise

# The web table
LARGEST_REQUEST = 1_000_000  # bytes in a request from the GM
LARGEST_PLAYERS_REQUEST = 20_000  # bytes in one from a player
LARGEST_UPLOAD = 100_000_000  # bytes in an upload, which only the GM can make
RATE_SECONDS = 10  # seconds is the span in which the next four are counted
MOST_UPLOADS = 30  # uploads for each link
MOST_COMMANDS = 30  # commands for each player's link
MOST_REQUESTS = 1_000  # requests for each player's link, since a drag on the map makes many
MOST_WRONG_LINKS = 50  # wrong links from everyone together. A right link still works
MOST_AT_WORK = 2  # requests being worked on for each player's link
MOST_UNANSWERED = 200  # counting those that wait their turn
MOST_STREAMS = 50  # pages waiting for news on each link, so that players cannot crowd the GM out
MOST_PINGS = 5  # pings on the map for each link
PING_SECONDS = 5  # seconds is the span in which those are counted
