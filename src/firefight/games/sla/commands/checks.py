"""Rolls and harm that the GM calls for."""

from firefight.core.commands import Forms, Slot
from firefight.core.errors import BadInput
from firefight.core.names import listed, pick_name, read_name
from firefight.core.quantities import read_whole
from firefight.core.space import spot_of
from firefight.core.state import Health
from firefight.games.sla.actions.family import SlaCall
from firefight.games.sla.clock import take_roll_call
from firefight.games.sla.rules.body import ROLLED_STATS
from firefight.games.sla.rules.harm import Impact
from firefight.games.sla.rules.instructions import take_damage
from firefight.games.sla.rules.rolls import roll_dice, skill_roll, stat_roll
from firefight.games.sla.rules.skills import printed
from firefight.games.sla.state import MOST_DARKNESS, Combatant, Part

FORMS = Forms("Rolls and harm")


def _skills(call: SlaCall) -> list[str]:
    known = (who for who in call.everyone() if call.viewer.knows(who.index))
    return list(dict.fromkeys([*ROLLED_STATS, *(skill for who in known for skill in who.skills)]))


def _skill(call: SlaCall, text: str) -> str:
    if text.lower().startswith("unskilled "):
        return read_name(text.partition(" ")[2])
    try:
        return pick_name(text, _skills(call), "skill or stat")
    except BadInput as error:
        if name := printed(text):
            return name
        raise BadInput(f"{error} For one that nobody has, try: check unskilled {text}") from None


_FIGURE = Slot(lambda call, text: read_whole(text), shape=r"[-+]?\d+")
SLOTS = {"SKILL": Slot(_skill, _skills), "PEN": _FIGURE, "AD": _FIGURE}


@FORMS("check SKILL [MODIFIER]", "Any skill or stat, taking no time: check detect -2 smoke")
def check(call: SlaCall, skill: str) -> None:
    who, table = call.actor, call.table
    table.line("{} rolls {}:", who, skill)
    if skill in ROLLED_STATS:
        passed = stat_roll(call.fight, who, ROLLED_STATS.index(skill), 0, table)
    else:
        passed = skill_roll(call.fight, who, skill, who.rank_in(skill), table)
    table.say("a success." if passed else "a failure.")


@FORMS(
    "panic [at] [LABEL]",
    "2d10 + a phobia's rank: 21 freezes, less flees (Fan). The GM plays it out: vex: panic agoraphobia",
)
def panic(call: SlaCall, label: str = "") -> None:
    """Fan. What the fleeing or the freezing comes to is left to the GM."""
    who, table = call.actor, call.table
    if not who.phobias:
        raise BadInput(f"{who.name} has no phobia. To give one: set {who.name} phobia agoraphobia 3")
    if not label and len(who.phobias) > 1:
        raise BadInput(f"Say which: {listed(list(who.phobias))}.")
    phobia = pick_name(label, who.phobias, "phobia of theirs") if label else next(iter(who.phobias))
    table.line("{} panics:", who)
    total = table.total(roll_dice("panic", who, table) + table.add(phobia, who.phobias[phobia]), who)
    frozen = total >= table.against("target", call.fight.tables.fan.freeze_from, who)
    table.say("{} freezes." if frozen else "{} tries to get away.", who)


@FORMS(
    "damage|hurt GROUP for NUMBER [pen PEN] [ad AD] [in|at PART]",
    "A fall, a fire or the like, against armor: damage vex for 6 pen 2 in the leg",
    gm_only=True,
)
def damage(
    call: SlaCall, group: list[Combatant], number: int, pen: int = 0, ad: int = 0, part: Part = Part.TORSO
) -> None:
    if len(group) > 1 and all(who.health == Health.DEAD for who in group):
        call.refuse("{} and the others are dead.", group[0])
    for who in group:
        if who.health != Health.DEAD or len(group) == 1:
            take_damage(call.fight, who, who, part, Impact(number, pen, ad, spot_of(who)), call.table)
    take_roll_call(call.fight)


@FORMS("darkness NUMBER", "From 0 to 5", gm_only=True)
def darkness(call: SlaCall, number: int) -> None:
    call.fight.darkness = read_whole(str(number), 0, MOST_DARKNESS)
    call.table.line("Darkness is now {}.", number)
