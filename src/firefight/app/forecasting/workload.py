"""What a fight costs to play, reckoned from what happens in it, so that it is the same on any machine."""

from firefight.analysis.tally import Tally
from firefight.core.state import Fight

# Seconds of one core in compiled code, fitted to the examples. They are right to within a few times.
_FOR_A_FIGHT, _FOR_A_TURN, _FOR_A_PAIR = 2e-6, 0.3e-6, 0.03e-6
_FOR_A_MAP, _FOR_GOALS = 5, 3  # times as much again


def work_of_a_fight(fight: Fight, played: Tally) -> float:
    everyone = sum(who.takes_part for who in fight.combatants)
    turns = everyone * max(played.rounds, 1) / max(played.fights, 1)
    times = 1 + _FOR_A_MAP * (not fight.map.is_open_ground) + _FOR_GOALS * fight.mission.has_goals
    return _FOR_A_FIGHT + turns * (_FOR_A_TURN + everyone * _FOR_A_PAIR) * times
