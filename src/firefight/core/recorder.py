"""The table for live play: it rolls, or takes real dice, and writes down every number."""

from dataclasses import dataclass

from firefight.core.ability import When
from firefight.core.dice import Dice
from firefight.core.lines import Circle, Line, Phrase, Sum, Term, paragraphs, phrase
from firefight.core.mission import Goal
from firefight.core.party_sight import eyes_of, is_shown
from firefight.core.space import can_witness
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.table import Mark, Table
from firefight.core.triggers.words import goal_news
from firefight.core.viewer import PARTY, Viewer
from firefight.core.when_if_do import Situation
from firefight.core.witnesses import Watch


@dataclass
class Asked(Exception):
    """The rules have come to a question that has no answer yet, and the fight is left half played."""

    name: str
    when: When
    situation: Situation


class Recorder(Table):
    def __init__(self, fight: Fight, dice: Dice) -> None:
        self.fight = fight
        self.first_round = fight.round_reached
        self.dice = dice
        self.lines: list[Line] = []
        self.watch = Watch(fight)
        self.answers: list[bool] | None = None  # to the questions still to come; with None, none is asked
        self._logged: list[Line] = []  # when the last of those was asked
        self._terms: list[Term] = []
        self._to_beat: Sum | None = None

    def roll(self, sides: int, purpose: str, who: Combatant) -> int:
        return self.roll_sum(1, sides, purpose, who)

    def roll_sum(self, count: int, sides: int, purpose: str, who: Combatant) -> int:
        rolled = [self.dice.roll(sides, f"{who.name}'s {purpose}") for _ in range(count)]
        faces = [die.face for die in rolled]
        self._terms.append(Term(purpose, sum(faces), False, sides, faces, [die.entered for die in rolled]))
        return sum(faces)

    def add(self, label: str, value: int) -> int:
        if value:
            self._terms.append(Term(label, int(value)))
        return value

    def base(self, label: str, value: int) -> int:
        if value:
            self._terms.append(Term(label, int(value), base=True))
        return value

    def total(self, value: int, who: Combatant) -> int:
        self._write(self._close(value, who, ""))
        if self._to_beat:
            self.lines[-1].parts.append(self._to_beat)
            self._to_beat = None
        return value

    def against(self, label: str, value: int, who: Combatant) -> int:
        to_beat = self._close(value, who, label)
        last = self.lines[-1].parts[-1] if self.lines else None
        if isinstance(last, Sum) and not last.against:
            self.lines[-1].parts.append(to_beat)
        else:
            self._to_beat = to_beat  # it reads better after the roll that is still to come
        return value

    def agrees(self, name: str, when: When, situation: Situation, by_default: bool) -> bool:
        if self.answers is None:
            return by_default
        if not self.answers:
            raise Asked(name, when, situation)
        self._logged = [line for paragraph in paragraphs(self.lines)[:-1] for line in paragraph]
        return self.answers.pop(0)

    @property
    def new_lines(self) -> list[Line]:
        """A command that is run again with an answer says again all that it said before the question."""
        logged = set(map(id, self._logged))
        return [line for line in self.lines if id(line) not in logged]

    def line(self, template: str, *values: object) -> None:
        self.catch_up()
        self._start(NOBODY)
        self.say(template, *values)

    def follow(self, who: Combatant, template: str, *values: object) -> None:
        self._start(who.index)
        self._witness(who)
        self.say(template, *values)

    def say(self, template: str, *values: object) -> None:
        words = phrase(template, *values)
        self._write(words)
        self.watch.note(self.lines[-1], words, values)

    def aside(self, who: Combatant, template: str, *values: object) -> None:
        words = phrase(template, *values)
        words.numbers_of, words.from_hiding = who.index, who.hidden
        self._write(words)

    def mark(self, mark: Mark) -> None:
        self.lines[-1].mark = mark

    def burst(self, x: float, y: float, radius: float) -> None:
        self.lines[-1].burst = Circle(x, y, radius)

    def quote(self, words: Phrase) -> None:
        """Adds words that were put together elsewhere."""
        self._write(words)

    def whisper(self, template: str, *values: object) -> None:
        self.line(template, *values)
        self.lines[-1].witnesses, self.lines[-1].secret = [], True

    def tell_goal(self, goal: Goal) -> None:
        known = Viewer(self.fight, PARTY).goal(goal)
        whole, told = goal_news(self.fight, goal), known and goal_news(self.fight, known)
        self.catch_up()
        self.lines.append(Line([whole]) if told == whole else Line([whole], witnesses=[], secret=True))
        if told and told != whole:
            self.lines.append(Line([told], mark="sight"))

    def catch_up(self) -> None:
        """Tells the players what has come into view since the last line."""
        self.lines += self.watch.news()

    def _start(self, follows: int) -> None:
        self.lines.append(Line([], follows))

    def _close(self, value: int, who: Combatant, against: str) -> Sum:
        terms, self._terms = self._terms, []
        return Sum(who.index, terms, int(value), against, who.hidden)

    def _write(self, part: Phrase | Sum) -> None:
        if not self.lines:
            self._start(NOBODY)
        self.lines[-1].parts.append(part)
        for index in part.involved:
            self._witness(self.fight.combatants[index])

    def _witness(self, involved: Combatant) -> None:
        """Keeps the line from all who cannot see this combatant now, whatever they see later."""
        fight, line = self.fight, self.lines[-1]
        if involved.hidden or (fight.map.fog and not is_shown(fight, eyes_of(fight), involved)):
            apart = (who.index for who in fight.combatants if who.hidden)
            line.secret, line.witnesses = (
                True,
                [
                    index
                    for index in (apart if line.witnesses is None else line.witnesses)
                    if can_witness(fight, fight.combatants[index], involved)
                ],
            )
