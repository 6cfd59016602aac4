"""What happened between two fights, as lines of the second one's log or of a campaign's journal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy

from firefight.core.lines import Line, Phrase, Who, paragraphs
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.viewer import PARTY, Viewer

_OF_ONE_FIGHT = ("time", "round end", "outcome")


def without_rounds(lines: Iterable[Line]) -> list[Line]:
    """Nor who has won. Those mean nothing outside their fight."""
    return [line for line in lines if line.mark not in _OF_ONE_FIGHT]


def retold(lines: Sequence[Line], last: Fight, now: Mapping[int, Combatant]) -> list[Line]:
    """`now` gives each survivor by its old index. A paragraph about anyone else is kept as text."""
    gm, players = Viewer(last), Viewer(last, PARTY)
    unknown = {old for old, who in now.items() if who.hidden or _is_newly_masked(last.combatants[old], who)}
    told = []
    for paragraph in paragraphs(without_rounds(lines)):
        about = {index for line in paragraph for index in _mentioned(line)}
        if about <= now.keys():
            told += [
                _renumbered(line, now, bool(unknown.intersection(_mentioned(line)))) for line in paragraph
            ]
        else:
            texts = gm.read(paragraph)
            public = (
                all(map(players.knows, about)) and not about & unknown and players.read(paragraph) == texts
            )
            told += [
                Line([Phrase("{}", [text])], witnesses=None if public else [], secret=not public)
                for text in texts
            ]
    return told


def _is_newly_masked(was: Combatant, who: Combatant) -> bool:
    """To read that it rested with them would tell the players who is behind the mask."""
    return who.alias not in ("", was.alias)


def _mentioned(line: Line) -> Iterator[int]:
    indexes = [line.follows]
    for part in line.parts:
        if isinstance(part, Phrase):
            indexes += [part.numbers_of, *part.involved]
        else:
            indexes.append(part.who)
    return (index for index in indexes if index != NOBODY)


def _renumbered(line: Line, now: Mapping[int, Combatant], secret: bool) -> Line:
    def number(index: int) -> int:
        return NOBODY if index == NOBODY else now[index].index

    line = deepcopy(line)
    line.follows, line.secret = number(line.follows), line.secret or secret
    if line.witnesses is not None:
        line.witnesses = [now[index].index for index in line.witnesses if index in now]
    for part in line.parts:
        if isinstance(part, Phrase):
            part.values = [Who(number(one.index)) if isinstance(one, Who) else one for one in part.values]
            part.numbers_of = number(part.numbers_of)
        else:
            part.who = number(part.who)
    return line
