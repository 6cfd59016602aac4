"""Writes the pages of the manual that the code already knows: python -m tests.manual.generate"""

from pathlib import Path

from firefight.app.games import all_games
from tests.manual import command_pages, field_pages, limits_page

FOLDER = Path(__file__).parents[2] / "docs" / "reference"
NOTICE = "*Generated from the code by `python -m tests.manual.generate`.*"


def pages():
    """The text of each, by its file's name. A page is made as its title and then its blocks."""
    made = {
        "shell-commands": command_pages.shell_page(),
        "table-commands": command_pages.shared_page(),
        "fields": field_pages.shared_page(),
        "words": field_pages.words_page(),
        "limits": limits_page.page(),
    }
    for game in all_games():
        made[f"{game.key}-commands"] = command_pages.game_page(game)
        made[f"{game.key}-fields"] = field_pages.game_page(game)
    return {
        f"{name}.md": "\n\n".join([f"# {title}", NOTICE, *blocks]) + "\n"
        for name, (title, *blocks) in made.items()
    }


if __name__ == "__main__":
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
