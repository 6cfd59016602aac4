"""What happened between two fights, as the opening lines of the second one's log."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy

from firefight.app.passages import passages
from firefight.core.lines import Line, Phrase, Who
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.viewer import Viewer


def retold(lines: Sequence[Line], last: Fight, now: Mapping[int, Combatant]) -> list[Line]:
    """`now` gives each survivor by its old index. A passage about anyone else is kept as text."""
    gm, players = Viewer(last), Viewer(last, gm=False)
    unknown = {old for old, who in now.items() if who.hidden or _is_newly_masked(last.combatants[old], who)}
    told = []
    for passage in passages(line for line in lines if not _is_the_clock(line)):
        about = {index for line in passage for index in _mentioned(line)}
        if about <= now.keys():
            told += [_renumbered(line, now, bool(unknown.intersection(_mentioned(line)))) for line in passage]
        else:
            texts = gm.read(passage)
            public = all(map(players.knows, about)) and not about & unknown and players.read(passage) == texts
            told += [Line([Phrase("{}", [text])], secret=not public) for text in texts]
    return told


def _is_newly_masked(was: Combatant, who: Combatant) -> bool:
    """To read that it rested with them would tell the players who is behind the mask."""
    return who.alias not in ("", was.alias)


def _is_the_clock(line: Line) -> bool:
    """The last fight's rounds mean nothing in the next."""
    first = line.parts[0] if line.parts else None
    return isinstance(first, Phrase) and first.template.startswith("Round {}")


def _mentioned(line: Line) -> Iterator[int]:
    indexes = [line.follows]
    for part in line.parts:
        if isinstance(part, Phrase):
            indexes += [part.numbers_of, *(one.index for one in part.values if isinstance(one, Who))]
        else:
            indexes.append(part.who)
    return (index for index in indexes if index != NOBODY)


def _renumbered(line: Line, now: Mapping[int, Combatant], secret: bool) -> Line:
    def number(index: int) -> int:
        return NOBODY if index == NOBODY else now[index].index

    line = deepcopy(line)
    line.follows, line.secret = number(line.follows), line.secret or secret
    for part in line.parts:
        if isinstance(part, Phrase):
            part.values = [Who(number(one.index)) if isinstance(one, Who) else one for one in part.values]
            part.numbers_of = number(part.numbers_of)
        else:
            part.who = number(part.who)
    return line
