"""How much input Firefight accepts. docs/limits.md lists these for users."""

# Small enough that no sum or product in the rules nears the 64 bits of compiled code.
LARGEST_NUMBER = 10_000
FARTHEST_METRES = 1_000_000_000
LARGEST_SEED = 2**63 - 1

MOST_COMBATANTS = 500
MOST_EFFECTS = 100
LONGEST_NAME = 100
LONGEST_COMMAND = 500
MOST_COMMAND_WORDS = 60
