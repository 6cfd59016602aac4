"""`firefight play`: finds or starts the fight, and hands it to the prompt."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from firefight.app.fights import OpenFight
from firefight.app.games import all_games, examples
from firefight.app.snapshots import locate
from firefight.cli.asking import ask, asking_for_dice
from firefight.cli.output import quoted, say, warn
from firefight.cli.prompt import Prompt, Shell
from firefight.core.errors import BadInput
from firefight.core.names import pick
from firefight.storage.database import looks_like_a_database


def play_at_prompt(
    file: Path | None, save: Path | None, seed: int | None, real_dice: bool, shell: Shell
) -> None:
    with suppress(EOFError, KeyboardInterrupt):
        file = locate(file) if file else _offer_demos()
        if looks_like_a_database(file):
            if save or seed is not None:
                raise BadInput("--save and --seed are for a new fight, and this one is already saved.")
            fight = OpenFight.open(file)
        else:
            if save and save.exists():
                raise BadInput(
                    f"{save} already exists. Choose another name, or go on with it: {_resume(save)}"
                )
            from firefight.app.campaigning.folders import read_with_any_party  # slow to import

            snapshot = read_with_any_party(file)
            warn(snapshot.warnings)
            fight = asking_for_dice(lambda faces: OpenFight.start(snapshot, seed, faces, real_dice))
            fight.save_as(save or _unused_path(file.stem))
            say(fight.log()[0].lines)
        with fight:
            with suppress(EOFError):
                Prompt(fight, real_dice, shell).run()
            say([f"To go on later: {_resume(fight.file.path)}"])


def _resume(path: Path | None) -> str:
    return f"firefight play {quoted(path)}"


def _offer_demos() -> Path:
    games, built_in = all_games(), examples()
    names = sorted(built_in, key=lambda name: name not in [game.demo for game in games])
    titles = {
        name: game.title for game in games for name in names if built_in[name].is_relative_to(game.folder)
    }
    say(["No file was given. Play a built-in demo?"])
    say(f"  {n}. {name} ({titles[name]})" for n, name in enumerate(names, 1))
    options = [*((name, name) for name in names), *((str(n), name) for n, name in enumerate(names, 1))]
    while True:
        typed = ask(f"Which one? (Enter for {names[0]}) ").strip()
        if typed.lower() in ("quit", "exit", "q", "n", "no"):
            raise EOFError
        try:
            return built_in[names[0] if typed.lower() in ("", "y", "yes") else pick(typed, options, "demo")]
        except BadInput as error:
            warn([str(error)])


def _unused_path(stem: str) -> Path:
    paths = (Path(f"{stem}{f'-{number}' if number > 1 else ''}.fight") for number in count(1))
    return next(path for path in paths if not path.exists())
