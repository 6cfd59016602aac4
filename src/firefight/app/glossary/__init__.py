"""What each command, field and word means, from the code's own descriptions.

`firefight rules` and the table's search look these up, and the manual's lists are made from them.
"""

from firefight.app.games import AnyGame, all_games
from firefight.app.glossary import commands, fields, words
from firefight.app.glossary.topics import Topic


def shared_topics() -> list[Topic]:
    return [*commands.shared(all_games()[0]), *fields.shared(), *words.shared()]


def topics_of(game: AnyGame) -> list[Topic]:
    """Without its traits and switches, which the manual gives in full."""
    return [*commands.of_game(game), commands.settable(game), *fields.of_game(game), *words.of_game(game)]
