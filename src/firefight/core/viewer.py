"""Who is looking, and how lines read to them. Every secret in words is kept here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from firefight.core.lines import SPOT, Line, Phrase, Sum, Term, Who
from firefight.core.mission import Goal
from firefight.core.names import pick, squeeze
from firefight.core.party_sight import eyes_of, is_shown, sees_spot
from firefight.core.space import Placed, spot_of
from firefight.core.state import NOBODY, Combatant, Fight
from firefight.core.terrain import NOTHING
from firefight.core.triggers.criteria import is_among
from firefight.core.when_if_do import Among, Criterion, Fact


@dataclass(frozen=True, slots=True)
class Role:
    """The GM, one player, or else the party as a whole."""

    gm: bool = False
    player: int | None = None  # the index of the player's combatant


GM, PARTY = Role(gm=True), Role()


@dataclass(frozen=True)
class Viewer:
    """A fight as it looks to someone. The GM sees all; anyone else looks through some combatants' eyes."""

    fight: Fight
    role: Role = GM
    through_fog: bool = False  # for what the fog does not take back, such as lines that were witnessed
    names_the_awaited: bool = False  # to change the sheets of those yet to arrive
    still: bool = False  # nothing will change the fight, so who is in sight need be found only once

    @property
    def gm(self) -> bool:
        return self.role.gm

    @property
    def knows_the_map(self) -> bool:
        terrain = self.fight.map
        return self.gm or not (terrain.fog or terrain.has_secret_doors)

    @cached_property
    def eyes(self) -> list[Combatant]:
        return eyes_of(self.fight, self.role.player)

    def sees(self, index: int) -> bool:
        fight = self.fight
        if self.gm or index >= len(fight.combatants):  # an undone step can name someone not yet added
            return self.gm
        who = fight.combatants[index]
        if who.hidden or who.awaited:
            return index == self.role.player
        if self.through_fog or not fight.map.fog:
            return True
        return index in self._in_sight if self.still else is_shown(fight, self.eyes, who)

    @cached_property
    def _in_sight(self) -> set[int]:
        return {who.index for who in self.fight.combatants if is_shown(self.fight, self.eyes, who)}

    def knows(self, index: int) -> bool:
        """Whether the combatant's numbers may be shown: a player's, or an undisguised friend's."""
        if self.gm:
            return True
        if not self.sees(index):
            return False
        who = self.fight.combatants[index]
        friend = any(other.player and other.side == who.side for other in self.fight.combatants)
        return who.player or (friend and not who.alias)

    def sees_spot(self, spot: Placed) -> bool:
        return self.gm or not self.fight.map.fog or sees_spot(self.fight, self.eyes, spot_of(spot))

    def name(self, who: Combatant) -> str:
        if not self.sees(who.index):
            return "someone"
        return who.name if self.gm else who.alias or who.name

    def visible(self) -> list[Combatant]:
        everyone = (who for who in self.fight.combatants if self.sees(who.index))
        return [who for who in everyone if not who.removed or (who.awaited and self.names_the_awaited)]

    def find(self, text: str) -> Combatant:
        """By any name that this viewer knows. An error offers no other."""
        named = [(self.name(who), who) for who in self.visible()]
        aliased = [(who.alias, who) for who in self.visible() if who.alias and self.gm]
        exact = [(name, who) for name, who in named if squeeze(name) == squeeze(text)]
        return pick(text, exact or named + aliased, "combatant")

    def knows_of(self, who: Combatant) -> bool:
        """That it is in the fight, or was, even if it is in the fog now."""
        return self.gm or who.index == self.role.player or (who.seen and not who.hidden)

    def knows_of_side(self, side: int) -> bool:
        return any(who.side == side and self.knows_of(who) for who in self.fight.combatants)

    def goal(self, goal: Goal) -> Goal | None:
        """As much of it as this viewer knows of, if any. It is only to be read."""
        if self.gm:
            return goal
        criteria = [part for one in goal.criteria if (part := self._part_of_goal(one))]
        is_known = not goal.secret and self.knows_of_side(goal.side)
        return replace(goal, criteria=criteria) if is_known and (criteria or goal.name) else None

    def _part_of_goal(self, criterion: Criterion) -> Criterion | None:
        fight, fact, number, group = self.fight, criterion.fact, criterion.number, criterion.group
        if fact == Fact.FIRED or (fact == Fact.DONE and fight.mission.tasks[number].secret):
            return None
        if fact == Fact.OPENED and not (
            number != NOTHING and fight.map.is_known_door(fight.map.layout.features[number])
        ):
            return None
        members = [
            who.index for who in fight.combatants if is_among(fight, who, group) and self.knows_of(who)
        ]
        if group.among != Among.NAMED or not members:
            return criterion if members else None
        last = next(index for index in members if index + 1 not in members)
        return replace(criterion, group=replace(group, first=members[0], last=last))

    def may_hear(self, words: Phrase) -> bool:
        return all(map(self.sees, words.involved)) and (
            words.numbers_of == NOBODY or self._knew(words.numbers_of, words.from_hiding)
        )

    def _knew(self, index: int, from_hiding: bool) -> bool:
        return self.knows(index) and (not from_hiding or self.gm or index == self.role.player)

    def words(self, words: Phrase) -> str:
        template = words.template
        values = [self._name_at(value.index) if isinstance(value, Who) else value for value in words.values]
        if words.out_of_sight and not self.gm:
            place = template.partition(SPOT)[0].count("{}")
            template, values[place : place + 2] = template.replace(SPOT, "{}", 1), ["a spot out of sight"]
        start, *rest = template.split("{}")
        return start + "".join(value + text for value, text in zip(values, rest, strict=False))

    def read(self, lines: Iterable[Line], full: bool = False) -> list[str]:
        """The lines that this viewer may see, as text. `full` unfolds the base terms too."""
        if self.fight.map.fog and not (self.gm or self.through_fog):
            return replace(self, through_fog=True).read(lines, full)
        texts: list[str] = []
        open_line = False
        for line in lines:
            text = self._text(line, full) if self._may_read(line) else ""
            if text and line.follows != NOBODY and open_line:
                texts[-1] += f" {text}"
            elif text:
                texts.append(text if line.follows == NOBODY else f"{self._name_at(line.follows)}: {text}")
            open_line = bool(text)
        return texts

    def _name_at(self, index: int) -> str:
        return self.name(self.fight.combatants[index])

    def _may_read(self, line: Line) -> bool:
        if self.gm:
            return line.mark != "sight"
        return self._witnessed(line) and all(map(self.sees, line.involved))

    def _witnessed(self, line: Line) -> bool:
        return not line.secret if line.witnesses is None else self.role.player in line.witnesses

    def _text(self, line: Line, full: bool) -> str:
        text, after_sum, withheld = "", False, False
        for part in line.parts:
            if isinstance(part, Sum):
                withheld = not self._knew(part.who, part.from_hiding) or (
                    bool(part.against) and not after_sum
                )
                if not withheld:
                    text, after_sum = f"{text} {sum_text(part, full)}", True
                elif not part.against and text[-1:].isalnum():
                    text += ":"
                continue
            # A margin that follows a withheld number would give that number away.
            if part.template and self.may_hear(part) and not (withheld and part.numbers_of != NOBODY):
                gap = "" if part.template[0] in ".,:;" else ", " if after_sum else " "
                text, after_sum = text + gap + self.words(part), False
            withheld = False
        return (text[:-2] + "." if text.endswith(":.") else text).strip()


def sum_text(made: Sum, full: bool = False) -> str:
    if not made.against:
        only_dice = len(made.terms) == 1 and len(made.terms[0].faces) == 1
        return terms_text(made.terms) if only_dice else f"{terms_text(made.terms) or 0} = {made.value}"
    shown = made.terms
    if not full:
        folded = sum(term.value for term in made.terms if term.base)
        rest = [term for term in made.terms if not term.base]
        shown = [Term("", folded), *rest] if folded and rest else rest
    return f"vs {made.against} {made.value}" + (f" ({terms_text(shown)})" if shown else "")


def terms_text(terms: Sequence[Term]) -> str:
    return " ".join(_term_text(term, first=place == 0) for place, term in enumerate(terms))


def _term_text(term: Term, first: bool) -> str:
    if not term.sides:
        return f"{term.value if first else format(term.value, '+')} {term.label}".rstrip()
    dice = f"{'' if first else '+'}{len(term.faces) if len(term.faces) > 1 else ''}d{term.sides}"
    if not any(term.faces):
        return dice
    faces = (
        f"{face} entered" if entered else str(face)
        for face, entered in zip(term.faces, term.entered, strict=True)
    )
    return f"{dice} [{', '.join(faces)}]"
