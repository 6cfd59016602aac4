"""How the capitals of a usage line, such as WEAPON and SPAN, are read in SLA."""

import re

from firefight.core.commands import Slot, choice_of
from firefight.core.commands.abilities import ABILITY
from firefight.core.effects import Timer
from firefight.core.errors import BadInput
from firefight.core.limits import LARGEST_NUMBER
from firefight.core.names import fold, numbered
from firefight.core.quantities import plain_signs, read_flag, read_point, read_seconds, read_whole
from firefight.core.state import Effect, Tick
from firefight.games.sla.actions import naming
from firefight.games.sla.actions.family import SlaCall
from firefight.games.sla.actions.naming import Place
from firefight.games.sla.rules.derived import acting_phases
from firefight.games.sla.state import MOST_COVER, PHASE_SECONDS, PHASES, Combatant, Kind

_NUMBERS = {"a": 1, "an": 1} | {
    word: number for number, word in enumerate(("no", "one", "two", "three", "four", "five", "six"))
}


def _victim(call: SlaCall) -> Combatant:
    victim: Combatant = call.found.get("TARGET") or (call.found.get("GROUP") or [naming.in_sights(call)])[0]
    return victim


def _place(call: SlaCall, text: str) -> Place:
    is_a_name = any(fold(text) == fold(call.viewer.name(who)) for who in call.everyone())  # such as 3M
    if not is_a_name and re.fullmatch(r"[(\[]? ?[-+.\d][-+.\d ,;/)\]km]*", plain_signs(text)):
        return Place(*read_point(text))
    who = call.find(text)
    return Place(who.x, who.y, who.index)


def _count_of(text: str, unit: str, least: int) -> int:
    number = re.sub(rf" ?{unit}s?$", "", text.lower())
    return read_whole(str(_NUMBERS.get(number, number)), least, LARGEST_NUMBER)


def _span(call: SlaCall, text: str) -> int:
    """In phases, from `3 phases`, `2 rounds` or `1 minute`."""
    if re.search(r"(?i)phases?$", text):
        return _count_of(text, "phase", 1)
    if re.search(r"(?i)rounds?$", text):
        return _count_of(text, "round", 1) * PHASES
    try:
        return max(1, round(read_seconds(text) / PHASE_SECONDS))
    except BadInput:
        raise BadInput(f"'{text}' is not a stretch of time. Try: 3 phases, 2 rounds or 1 minute") from None


def _actions(call: SlaCall, text: str) -> int:
    """In acting phases, of which a round holds as many as the actor has."""
    if re.search(r"(?i)rounds?$", text):
        return _count_of(text, "round", 1) * len(acting_phases(call.actor, call.fight.tables))
    return _count_of(text, "phase", 1)


def _duration(call: SlaCall, text: str) -> Timer:
    start, _, rest = text.lower().partition(" ")
    ending = re.fullmatch(r"(?:the )?end of (?:the |this )?(phase|round)", rest)
    if start == "until" and not ending:
        raise BadInput(f"'{text}' is not a duration. Try: for 3 phases; or until the end of the round")
    if ending:
        left = 1 if ending[1] == "phase" else PHASES - call.fight.phase + 1
        return lambda bearer: Effect(label="", ends_on=Tick.PHASE, left=left)
    left = _span(call, rest)
    covered = {(call.fight.phase - 1 + later) % PHASES + 1 for later in range(min(left, PHASES))}

    def timer(bearer: Combatant) -> Effect:
        misses_its_turn = covered.isdisjoint(acting_phases(bearer, call.fight.tables))
        return Effect(label="", ends_on=Tick.PHASE, left=left, turns_owed=int(misses_its_turn))

    return timer


def _ammunition(call: SlaCall) -> dict[str, int]:
    who = call.owner
    item = call.found.get("WEAPON", naming.usual_weapon(who, Kind.GUN))
    return numbered(ammo.name for ammo in who.weapons[item].ammo) if item >= 0 else {}


def _drugs(call: SlaCall) -> dict[str, int]:
    return numbered(drug.name for drug in call.owner.drugs)


SLOTS = {
    "WEAPON": Slot(
        lambda call, text: naming.find_weapon(call.owner, text),
        lambda call: naming.weapons_of(call.owner),
    ),
    "PART": Slot(lambda call, text: naming.find_part(_victim(call), text), lambda call: naming.LOCATIONS),
    "PLACE": Slot(_place, lambda call: map(call.viewer.name, call.everyone())),
    "AIMS": Slot(
        lambda call, text: _count_of(text, "(aim|phase)", 0),
        lambda call: ["1 aim", "3 aims"],
        r"\S+( aims?| phases?)?",
    ),
    "FLUX": Slot(lambda call, text: _count_of(text, "flux", 0), lambda call: ["1 flux"], r"\S+( flux)?"),
    "ACTIONS": Slot(_actions, lambda call: ["2 phases"], r"\S+( phases?| rounds?)?"),
    "SPAN": Slot(_span, lambda call: ["2 phases", "1 round"]),
    "COVER": Slot(lambda call, text: read_whole(text, 1, MOST_COVER), lambda call: "123", r"\d+"),
    "AMMO": choice_of("kind of round", _ammunition),
    "ABILITY": ABILITY,
    "DRUG": choice_of("drug", _drugs),
    "SWITCH": Slot(lambda call, text: read_flag(text), lambda call: ["on", "off"], r"\S+"),
    "DURATION": Slot(
        _duration, lambda call: ["for 3 phases", "until the end of the round"], "(for|until) .+"
    ),
}
