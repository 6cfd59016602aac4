"""An action that is put in the wrong place, or left out of its game's list, fails here."""

import ast
from importlib import import_module

import pytest

from firefight.app.games import all_games

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)


def modules_calling(game, *names):
    for path in game.folder.rglob("*.py"):
        calls = (node.func for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Call))
        if any(getattr(called, "id", None) in names for called in calls):
            yield path.relative_to(game.folder)


@each_game
def test_every_action_is_in_a_family_that_its_game_lists(game):
    listed = import_module(f"firefight.games.{game.key}.actions.listing").FAMILIES
    paths = list(modules_calling(game, "ActionKind", "OrderKind", "Family"))
    assert len(paths) >= len(listed)
    for path in paths:
        assert path.parent.name == "actions", f"{path} declares an action, so it belongs in actions/"
        family = import_module(f"firefight.games.{game.key}.actions.{path.stem}").FAMILY
        assert any(family is one for one in listed), f"Add {path.stem} to actions/listing.py"


@each_game
def test_only_space_works_anything_out_from_x_and_y(game):
    for path in game.folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            sides = (node.left, node.right) if isinstance(node, ast.BinOp) else ()
            assert not any(getattr(side, "attr", "") in ("x", "y") for side in sides), f"{path}:{node.lineno}"
