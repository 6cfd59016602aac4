"""Building a form builds the sheets' validators in another order, so this needs a process of its own."""

import subprocess
import sys

PROGRAM = """
from firefight.app.games import all_games, examples
from firefight.app.preparing.encounter_forms import encounter_form
from firefight.app.snapshots import read_encounter

for game in all_games():
    encounter_form(game)
print(len([read_encounter(examples()[name]) for name in ("cantina", "sewer-sweep")]))
"""


def test_an_abilitys_if_is_read_once_a_builder_has_been_opened():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, timeout=120)
    assert (done.stderr, done.stdout.strip()) == ("", "2")
