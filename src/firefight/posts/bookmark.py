"""How far a fight has been posted."""

from typing import NamedTuple

from firefight.app.fights import OpenFight
from firefight.app.soundness import read_state
from firefight.core.audience import Audience
from firefight.storage.fight_file import POSTED


class Bookmark(NamedTuple):
    """The steps that the last post came after and ran up to. Both are 0 before the first."""

    after: int = 0
    through: int = 0


def read_bookmark(fight: OpenFight) -> Bookmark:
    numbers = (fight.file.kept(POSTED) or "").split()
    readable = len(numbers) == 2 and all(number.isdecimal() and len(number) < 18 for number in numbers)
    return Bookmark(*map(int, numbers)) if readable else Bookmark()


def move_bookmark(fight: OpenFight, after: int) -> None:
    fight.file.keep(POSTED, f"{after} {fight.head().cursor}")


def still_standing(fight: OpenFight, posted: int) -> tuple[int, bool]:
    """The last posted step that has not been undone, and whether the players read of any that has."""
    step, taken_back = fight.file.step(posted), False
    while step and step.undone:
        then = read_state(fight.game, fight.file, step.id)
        taken_back = taken_back or bool(Audience(then, gm=False).read(step.lines))
        step = fight.file.step(step.parent)
    return (step.id if step else 0), taken_back
