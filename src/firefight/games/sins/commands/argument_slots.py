"""How the capitals of a usage line, such as WEAPON and DURATION, are read in Sins."""

import re
from functools import partial

from firefight.core.commands import Slot, choice_of
from firefight.core.commands.abilities import ABILITY
from firefight.core.commands.settings import by_name
from firefight.core.effects import Timer
from firefight.core.errors import BadInput
from firefight.core.quantities import plain_signs, read_seconds, read_whole
from firefight.core.state import Effect, Tick
from firefight.core.terrain import Cover
from firefight.games.sins.actions import naming
from firefight.games.sins.actions.family import SinsCall
from firefight.games.sins.rules.conditions import through_next_turn, turn_taker
from firefight.games.sins.rules.instructions import time_in_rounds
from firefight.games.sins.state import ROUND_SECONDS, Combatant, Fight, Push, Station


def _aimed_at(call: SinsCall) -> Combatant:
    target: Combatant = call.found.get("WHOSE") or call.found["TARGET"]
    return target


def _seconds(call: SinsCall, text: str) -> int:
    found = re.fullmatch(r"(\S+) (?:round|turn)s?", text, re.IGNORECASE)
    if not found:
        return read_seconds(text)
    return ROUND_SECONDS * (1 if found[1].lower() in ("a", "one") else read_whole(found[1], least=1))


def _duration(call: SinsCall, text: str) -> Timer:
    """`for 2 rounds`, `for 1 minute`, `until Doc's next turn` or `until the end of Doc's next turn`."""
    fight, words = call.fight, plain_signs(text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    if words.lower().startswith("for "):
        rounds, giver = max(1, _seconds(call, words[len("for ") :]) // ROUND_SECONDS), call.actor.index
        return partial(_for_rounds, fight, rounds, giver)
    if re.fullmatch(r"until (the )?end of (the |this )?round", words, re.IGNORECASE):
        return lambda bearer: Effect(label="", ends_on=Tick.ROUND_END)
    found = re.fullmatch(r"until (?:(?:the )?(start|end) of )?(?:(.+?)(?:'s?)? )??(next )?turn", words, re.I)
    if not found:
        raise BadInput(f"'{text}' is not a duration. Try: for 2 rounds; or until the end of NAME's next turn")
    edge, name, is_next = (found[1] or "start").lower(), found[2] or "my", bool(found[3])
    named = None if name.lower() in ("his", "her", "its", "their") else _whose(call, name)

    def timer(bearer: Combatant) -> Effect:
        who = named or bearer
        if edge == "start":
            return Effect(label="", ends_on=Tick.TURN_START, whose=turn_taker(who))
        turns = through_next_turn(fight, who) if is_next else 1
        return Effect(label="", ends_on=Tick.TURN_END, whose=turn_taker(who), left=turns)

    return timer


def _for_rounds(fight: Fight, rounds: int, giver: int, bearer: Combatant) -> Effect:
    time_in_rounds(fight, bearer, timer := Effect(label=""), rounds, giver)
    return timer


def _whose(call: SinsCall, name: str) -> Combatant:
    return call.actor if name.lower() in ("my", "the", "this") else call.find(name)


def _modes(call: SinsCall) -> list[str]:
    numbers = naming.weapons_of(call.fight, call.actor).values()
    return [name for number in numbers for name in naming.modes_of(call.fight, call.actor, number)]


SLOTS: dict[str, Slot] = {
    "WEAPON": Slot(
        lambda call, text: naming.find_weapon(call.fight, call.owner, text),
        lambda call: naming.weapons_of(call.fight, call.owner),
    ),
    "ABILITY": ABILITY,
    "MODE": choice_of("fire mode", _modes),
    "PART": Slot(
        lambda call, text: naming.find_part(_aimed_at(call), text),
        lambda call: naming.parts_of(_aimed_at(call)),
    ),
    "WHOSE": Slot(lambda call, text: call.find(text[:-2]), shape=".+['\N{RIGHT SINGLE QUOTATION MARK}]s"),
    "TIME": Slot(_seconds, lambda call: ["30 minutes", "8 hours", "2 days"]),
    "COVER": choice_of("cover", by_name(Cover)),
    "STATION": choice_of("station", by_name(Station)),
    "EFFORT": choice_of("thing to Push", {name: push for name, push in by_name(Push).items() if push}),
    "DURATION": Slot(_duration, lambda call: ["for 1 round", "until my next turn"], shape="(for|until) .+"),
}
