"""Arguments and flags that several commands share."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from firefight.core.dice import checked_seed
from firefight.core.errors import BadInput


def _a_seed(seed: int | None) -> int | None:
    """Typer's own `max` would print the whole range in every command's help."""
    return None if seed is None else checked_seed(seed)


def a_fight_name(path: Path | None) -> Path | None:
    """With --force, arguments in the wrong order would otherwise cost the GM an encounter."""
    if path and path.suffix.lower() in (".yaml", ".yml"):
        raise BadInput(f"{path} is named like an encounter. Save the fight as {path.with_suffix('.fight')}.")
    return path


FightPath = Annotated[Path, typer.Argument(metavar="FIGHT", help="A saved fight.", show_default=False)]
NewFightPath = Annotated[
    Path, typer.Argument(callback=a_fight_name, metavar="FIGHT", help="The file to save it in.")
]
EncounterPath = Annotated[
    Path,
    typer.Argument(
        metavar="ENCOUNTER", help="A YAML file, or a built-in example's name.", show_default=False
    ),
]
AnyPath = Annotated[
    Path,
    typer.Argument(
        metavar="FILE", help="An encounter, an example's name or a saved fight.", show_default=False
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]
Players = Annotated[bool, typer.Option("--players", help="Leave out what the players must not see.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")]
Seed = Annotated[int | None, typer.Option(callback=_a_seed, metavar="N", help="Makes the dice repeatable.")]
FightSeed = Annotated[
    int, typer.Argument(callback=_a_seed, metavar="SEED", help="One fight's seed, from simulate.")
]
Rules = Annotated[
    list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help="Change a switch. Repeatable.")
]
Faces = Annotated[
    str | None,
    typer.Option(
        "--dice", metavar="17,4", help="Faces rolled by hand, in order. Any more are rolled for you."
    ),
]


def read_rules(rules: list[str] | None) -> dict[str, str]:
    found: dict[str, str] = {}
    for rule in rules or ():
        key, equals, value = rule.partition("=")
        if not equals:
            raise BadInput(f"--rule takes KEY=VALUE, and '{rule}' has no equals sign.")
        if found.setdefault(key.strip(), value.strip()) != value.strip():
            raise BadInput(f"--rule gives {key.strip()} two values. Keep one.")
    return found


def check_no_flags(words: Iterable[str], flags: str) -> None:
    """For a command that lets `-2 smoke` through as words, and so would let a mistyped flag through too."""
    for word in words:
        if re.fullmatch(r"--[a-z]\S*", word):
            raise BadInput(f"`do` has no {word}. It takes {flags}.")


def check_apart(fight: Path, *sources: Path) -> None:
    """Not even --force may replace a file that the new fight is made from."""
    for source in sources:
        with suppress(OSError):
            if fight.samefile(source):
                raise BadInput(f"The fight is made from {fight}. Name another file to save it in.")


def usual_folder() -> Path:
    """Where fights are kept unless the GM names a folder."""
    from platformdirs import user_data_path

    return user_data_path("firefight", appauthor=False) / "fights"
