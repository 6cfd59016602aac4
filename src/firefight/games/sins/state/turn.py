"""What a combatant is in the middle of. It ends with the fight."""

from dataclasses import field

from firefight.core.lifetimes import Lifetime, part
from firefight.core.seldom import Rare
from firefight.core.state import NOBODY, Link
from firefight.core.terrain import NOTHING, Cover
from firefight.core.triggers.cues import Awaits, Cue
from firefight.games.sins.state.briefing import Briefing
from firefight.games.sins.state.terms import Part, Push, Station


@part(Lifetime.TURN)
class Readied:
    """An `Action` that is held back, and what it waits for."""

    cue: Cue = field(default_factory=Cue)
    kind: int = 0  # its code in `performing.READIABLE`
    target: Link = NOBODY
    at_anyone: bool = False  # whoever sets it off
    weapon: int = 0
    part: Part = Part.BODY
    option: int = 0
    x: float = 0.0
    y: float = 0.0
    feature: int = NOTHING
    feature_name: str = ""  # by which it is found again when the map is redrawn
    was_foiled: bool = False  # it has been set off when it was not possible, and the log has said so

    @property
    def is_waiting(self) -> bool:
        return self.cue.awaits != Awaits.NOTHING


@part(Lifetime.TURN)
class Turn:
    initiative: int = 0
    has_initiative: bool = False
    had_turn_in_round: int = 0
    delaying: Rare[bool] = False
    interrupted: Rare[bool] = False  # its turn has begun, but another has been put before it
    standards: int = 0
    moves: int = 0
    actions_taken: int = 0
    readied: Readied = field(default_factory=Readied)
    # Stance.
    in_hand: int = 0  # NOBODY for empty hands
    cover: Cover = Cover.NONE
    exposed_by: Link = NOBODY  # whose attack has made its total cover heavy, until their next turn
    prone: bool = False
    braced: bool = False
    evasive: Rare[bool] = False
    evasion_kept_up: Rare[bool] = False
    push: Push = Push.NONE
    aim_at: Link = NOBODY
    firing_on: Link = NOBODY  # whom its tactic has weighed, and found worth the shot
    aim_bonus: int = 0  # for this turn
    aim_next: int = 0  # for the next
    # Each runs down as the combatant's own turns end.
    dazed_turns: int = 0
    tripped_turns: Rare[int] = 0
    # Contests.
    outmaneuvered_by: Link = NOBODY
    outmaneuvered_turns: Rare[int] = 0  # of the winner's
    grabbed_by: Rare[Link] = NOBODY
    grabbing: Rare[Link] = NOBODY
    tractor_rank: int = 0  # of the beam that `grabbing` is held in; 0 for a hold by hand
    # Shields.
    shields_off_turns: Rare[int] = 0  # of whoever fired the ion weapon
    ionized_by: Link = NOBODY
    hit_in_round: int = 0
    hit_since_turn: bool = False
    recharged_in_round: int = 0
    # Crews.
    pilot: Rare[Link] = NOBODY
    aboard: Rare[Link] = NOBODY
    station: Rare[Station] = Station.PASSENGER
    # Medicine.
    died_at: int = 0  # by the fight's clock
    care: int = 0  # the Treatment total of whoever is tending it
    in_bacta: bool = False
    briefing: Briefing = field(default_factory=Briefing)
