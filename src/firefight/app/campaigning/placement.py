"""Fitting the survivors of one fight into the next: who is on which side, and where they stand."""

from collections.abc import Collection, Mapping, Sequence

from firefight.app.campaigning.survivors import Survivors, blank_fight
from firefight.app.snapshots import Snapshot
from firefight.core.copying import copy
from firefight.core.errors import BadInput, Refused
from firefight.core.limits import MOST_COMBATANTS
from firefight.core.names import listed, squeeze
from firefight.core.state import Combatant, Health
from firefight.core.triggers.criteria import is_among
from firefight.core.triggers.preparing import prepare
from firefight.core.when_if_do import Among
from firefight.loading.default_positions import next_to
from firefight.loading.maps import misplacement
from firefight.loading.sides import NO_SIDE, ONE_SIDE


class Placement:
    def __init__(self, survivors: Survivors, encounter: Snapshot) -> None:
        self.game, self.last, self.fight = encounter.game, survivors.last.fight, copy(encounter.fight)
        self.notes: list[str] = []
        self._survivors, self._unstated_side = survivors, blank_fight(self.game).sides[0]
        self._distance, self._warnings = encounter.distance, encounter.warned_of

    def place(self, party: Sequence[Combatant], away: Collection[Combatant]) -> dict[int, Combatant]:
        """Gives each survivor, by its index in the last fight. The dead and those `away` are left out."""
        entries = {squeeze(entry.name): entry for entry in self.fight.combatants}
        named = {was: entries[squeeze(was.name)] for was in party if squeeze(was.name) in entries}
        living = [was for was in party if was.health != Health.DEAD and was not in away]
        if not living:
            raise Refused("Nobody survived the last fight. Start the next with: firefight new")
        self._note([was for was in party if was.health == Health.DEAD], "Dead or wrecked, and left out: {}.")
        self._note([was for was in away if was.health != Health.DEAD], "Away, and left out: {}.")
        apart = self._may_have_turned(named)
        sides = self._sides(living, {was: entry for was, entry in named.items() if was not in apart})

        by_entry = {entry.index: entry for entry in self.fight.combatants}
        now: dict[int, Combatant] = {}
        for was, entry in named.items():
            if was in living:
                by_entry[entry.index] = now[was.index] = self._survivors.returning(
                    was, self.fight, entry, self.notes
                )
                if self._has_no_side(was, entry):
                    now[was.index].side = sides[was.side]
                    self.notes.append(f"{entry.name} stays with {self.fight.sides[sides[was.side]]}.")
                elif was in apart and entry.side != sides[was.side]:
                    self.notes.append(
                        f"{entry.name} goes over to {self.fight.sides[entry.side]}. "
                        "If that is somebody new, leave the survivor of the same name behind."
                    )
            else:
                # It keeps its place in the list, by which goals and events know the others.
                entry.removed, entry.awaited, entry.player = True, False, False
                del by_entry[entry.index]
                self._note_goals_about(entry)
        origins = [(entry, by_entry if entry.index in by_entry else {}) for entry in self.fight.combatants]
        self.fight.combatants = [by_entry.get(entry.index, entry) for entry in self.fight.combatants]

        unnamed = [was for was in living if was not in named]
        for was in unnamed:
            who = now[was.index] = self._survivors.returning(was, self.fight)
            who.index = len(self.fight.combatants)
            who.side, who.hidden, who.seen = sides[was.side], was.hidden, not was.hidden
            who.x, who.y = self._spot(who.side)
            self._share_its_sides_surprise(who)
            self.fight.combatants.append(who)
            origins.append((was, now))
        self._note(unnamed, "Not in the encounter, so lined up with their side: {}.")
        astray = [was for was in unnamed if misplacement(self.fight.map, now[was.index])]
        self._note(astray, "Off the picture or in a wall, so give them an `at`: {}.")
        if len(self.fight.combatants) > MOST_COMBATANTS:
            raise BadInput(f"A fight holds at most {MOST_COMBATANTS} combatants. Leave some behind.")
        self.game.campaign.line_up(self.fight, origins)
        prepare(self.fight)
        self.notes[:0] = self._warnings_still_true(party)
        return now

    def _note_goals_about(self, absent: Combatant) -> None:
        """Someone who is left out counts as down, and as safe, from the start."""
        for goal in self.fight.mission.goals:
            groups = (one.group for one in goal.criteria if one.group.among == Among.NAMED)
            if any(is_among(self.fight, absent, group) for group in groups):
                side = self.fight.sides[goal.side]
                self.notes.append(f"The goal of {side} names {absent.name}, who will not be there.")

    def _warnings_still_true(self, party: Sequence[Combatant]) -> list[str]:
        """The encounter was read without its survivors, who have sides of their own."""
        survivors = {squeeze(was.name) for was in party}
        has_enemies = len({who.side for who in self.fight.combatants if who.takes_part}) > 1
        return [
            str(warning)
            for warning in self._warnings
            if not (warning.kind == NO_SIDE and squeeze(warning.place.subject) in survivors)
            and not (warning.kind == ONE_SIDE and has_enemies)
        ]

    def _may_have_turned(self, named: Mapping[Combatant, Combatant]) -> list[Combatant]:
        """Allies whom the encounter puts among new faces, or on its only side. The players do not follow."""
        strange = {who.side for who in self.fight.combatants if not who.player and who not in named.values()}
        with_players = {was.side for was in self.last.combatants if was.player}
        allies = (was for was in named if was.side in with_players and not was.player)
        return [was for was in allies if named[was].side in strange or len(self.fight.sides) == 1]

    def _has_no_side(self, was: Combatant, entry: Combatant) -> bool:
        """One of the party whose entry gives no side must not turn up among its enemies."""
        return self.fight.sides[entry.side] == self._unstated_side and not self._is_enemy(was.side)

    def _is_enemy(self, side: int) -> bool:
        with_players = {was.side for was in self.last.combatants if was.player}
        return bool(with_players) and side not in with_players

    def _sides(self, living: Sequence[Combatant], named: Mapping[Combatant, Combatant]) -> dict[int, int]:
        """Each old side's place in the new fight, for those whom the encounter does not put on one."""
        sides, found = self.fight.sides, {}
        placed = [(was, entry) for was, entry in named.items() if not self._has_no_side(was, entry)]
        players = [entry.side for entry in self.fight.combatants if entry.player]
        friendly = {*players, *(entry.side for was, entry in placed if not self._is_enemy(was.side))}
        hostile = [side for side in range(len(sides)) if side not in friendly]
        for old in dict.fromkeys(was.side for was in living):
            name = self.last.sides[old]
            by_company = [entry.side for was, entry in placed if was.side == old]
            by_name = [index for index, side in enumerate(sides) if squeeze(side) == squeeze(name)]
            likely = [*by_company, *([*by_name, *hostile] if self._is_enemy(old) else [*players, *by_name])]
            found[old] = likely[0] if likely else len(sides)
            sides += [] if likely else [name]
        return found

    def _spot(self, side: int) -> tuple[float, float]:
        everyone: list[Combatant] = [who for who in self.fight.combatants if who.takes_part]
        friends = [who for who in everyone if who.side == side]
        if friends:
            return next_to(self.fight.map, [*friends, max(friends, key=lambda who: who.y)])
        return min([0.0, *(who.x - self._distance for who in everyone)]), 0.0

    def _share_its_sides_surprise(self, who: Combatant) -> None:
        if friends := [other for other in self.fight.combatants if other.side == who.side]:
            who.surprised = all(friend.surprised for friend in friends)
            who.in_ambush = all(friend.in_ambush for friend in friends)

    def _note(self, some: Sequence[Combatant], template: str) -> None:
        if some:
            self.notes.append(template.format(listed([who.name for who in some], "and")))
