"""Under fog, following what the party sees from one line of the log to the next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firefight.core.lines import SPOT, Line, Phrase, phrase
from firefight.core.party_sight import (
    Glimpse,
    Walked,
    eyes_of,
    glimpse_of,
    has_a_party,
    is_shown,
    sees_feature,
    sees_spot,
)
from firefight.core.space import Point, spot_of
from firefight.core.space.moves import waypoints
from firefight.core.state import Combatant, Fight
from firefight.core.terrain import Feature, Kind, Map


class _Scene(NamedTuple):
    terrain: Map
    spots: list[Point]  # of everyone
    eyes: list[Combatant]
    shown: set[int]
    fogged: set[int]  # neither shown nor hidden


class Watch:
    """It suits rules that write a line first, and then make the move or open the door that it tells of."""

    def __init__(self, fight: Fight) -> None:
        self.glimpses: list[Glimpse] = []
        self.on_foot = True  # False while the GM picks people up and puts them down
        self._fight, self._signs = fight, self._signs_of(fight)
        self._scene = self._look()
        self._unseen: list[tuple[Phrase, Point]] = []  # words that name a spot which was out of sight
        self._named: list[tuple[Line, Feature]] = []

    def note(self, line: Line, words: Phrase, values: Sequence[object]) -> None:
        """Keeps from the players any spot or feature in these words that the party does not see."""
        fight = self._fight
        if not fight.map.fog:
            return
        for feature in (value for value in values if isinstance(value, Feature)):
            self._named.append((line, feature))
            if not (line.secret or sees_feature(fight.map, eyes_of(fight), feature)):
                line.witnesses, line.secret = [], True
        if SPOT in words.template:
            match values[words.template.partition(SPOT)[0].count("{}") :]:
                case [float(x) | int(x), float(y) | int(y), *_] if not sees_spot(
                    fight, eyes_of(fight), Point(x, y)
                ):
                    words.out_of_sight = True
                    self._unseen.append((words, Point(x, y)))

    def news(self) -> list[Line]:
        """For the players alone: what has changed before their eyes since this was last asked."""
        fight, unseen, named = self._fight, self._unseen, self._named
        self._unseen, self._named = [], []
        if (signs := self._signs_of(fight)) == self._signs:
            return []
        before, now = self._scene, self._look()
        self._scene, self._signs = now, signs
        if before is None or now is None:
            return []
        self._glimpse(before, now)
        for words, spot in unseen:  # a move may have brought it into sight, or ended there
            words.out_of_sight = not (sees_spot(fight, now.eyes, spot) or _is_a_players(fight, spot))
        told = [feature for line, feature in named if not line.secret]
        said_to_go = {index for words, _ in unseen for index in words.involved[:1]}
        news = [
            *_doors(before, now, told),
            *self._people(
                before.shown & now.fogged - said_to_go, "{} goes out of sight.", "{} go out of sight."
            ),
            *self._people(before.fogged & now.shown, "{} comes into view.", "{} come into view."),
        ]
        return [Line([words], mark="sight") for words in news]

    @staticmethod
    def _signs_of(fight: Fight) -> object:
        """It differs whenever the scene could."""
        if not fight.map.fog:
            return None
        return fight.map.stamp, [
            (who.x, who.y, who.fighting, who.hidden, who.flying, who.player) for who in fight.combatants
        ]

    def _look(self) -> _Scene | None:
        fight = self._fight
        if not (fight.map.fog and has_a_party(fight)):
            return None
        eyes, others = eyes_of(fight), [who for who in fight.combatants if who.fighting and not who.hidden]
        shown = {who.index for who in others if is_shown(fight, eyes, who)}
        spots = [spot_of(who) for who in fight.combatants]
        return _Scene(fight.map.frozen(), spots, eyes, shown, {who.index for who in others} - shown)

    def _glimpse(self, before: _Scene, now: _Scene) -> None:
        movers = [who for who in now.eyes if who in before.eyes and spot_of(who) != before.spots[who.index]]
        if self.on_foot and (movers or now.terrain.stamp != before.terrain.stamp):
            walks = [
                Walked(waypoints(self._fight, who, before.spots[who.index]), who.flying) for who in movers
            ]
            self.glimpses.append(glimpse_of(self._fight, now.eyes, walks))

    def _people(self, indexes: set[int], one: str, several: str) -> Iterator[Phrase]:
        people = [self._fight.combatants[index] for index in sorted(indexes)]
        if len(people) == 1:
            yield phrase(one, *people)
        elif people:
            yield phrase(several.replace("{}", ", ".join(["{}"] * (len(people) - 1)) + " and {}"), *people)


def _is_a_players(fight: Fight, spot: Point) -> bool:
    return any(who.player and spot_of(who) == spot for who in fight.combatants)


def _doors(before: _Scene, now: _Scene, told: list[Feature]) -> Iterator[Phrase]:
    terrain = now.terrain
    if terrain.drawing != before.terrain.drawing or terrain.stamp == before.terrain.stamp:
        return
    for feature in (terrain.layout.features[number] for number in terrain.layout.breakables):
        changed = terrain.stands(feature) != before.terrain.stands(feature) and feature not in told
        if changed and sees_feature(terrain, now.eyes, feature):
            was, state = before.terrain.states[feature.slot], terrain.states[feature.slot]
            mended = was.broken or feature.kind != Kind.DOOR
            verb = (
                "breaks"
                if state.broken
                else "opens"
                if state.open
                else "is whole again"
                if mended
                else "closes"
            )
            yield phrase(f"{{}} {verb}.", feature.name or f"A {feature.label}")
