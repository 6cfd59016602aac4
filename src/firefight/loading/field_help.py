"""What the fields that every game has mean. The forms, the JSON Schema and the manual all show these.

A key is a field as users write it, or several that one description serves.
"""

from collections.abc import Mapping
from typing import Any


def by_word(described: Mapping[str, str]) -> dict[str, str]:
    return {word: text for words, text in described.items() for word in words.split(", ")}


def offered(words: Mapping[str, str], described: Mapping[str, str]) -> list[dict[str, Any]]:
    """JSON Schemas for some words, each as it is written, with any description for an editor to show."""
    texts = by_word(described)
    alike: dict[str, list[str]] = {}
    for word, written in words.items():
        alike.setdefault(texts.get(word, ""), []).append(written)
    return [{"enum": some} | ({"description": text} if text else {}) for text, some in alike.items()]


ENCOUNTER = {
    "system": "`sins` or `sla`. It is required",
    "title, notes": "Any text",
    "combatants": "Who fights: a list, or each one's fields under its name",
    "roster": "Spreadsheets of further combatants",
    "content": "Your own catalogue entries, or files of them. A later file beats an earlier one",
    "rulings": "The game's switches. They beat those in `content`, and `--rule` beats them",
    "distance": "Metres between the sides' lines, for combatants with no `at`. Three or more sides "
    "stand at the corners of a regular polygon",
    "sides": "A `tactic`, `morale` and `post` for everyone on each side",
    "map": "Walls, doors and zones, or a map file. With none, it is open ground",
    "goals": "Each side's goal under its name, or a list of goals of which any one will do",
    "tasks": "Skill checks that a goal can ask for",
    "events": "Things that happen on cue",
    "surprised": "Sides or names that lose round 1",
    "ambush": "Sides or names that roll to surprise their enemies",
}
NAMED = {
    "name": "What it is called",
    "template": "A catalogue entry to start from",
    "notes": "Text for the GM",
}
SIDE = {
    "tactic": "How it fights under `auto` and in forecasts",
    "morale": "It breaks off once this percentage of its side is out. 0 is never",
    "post": "Whether it waits as a guard until it is alerted",
}
COMBATANT = {
    "file": "A character file to start from",
    "side": "Any name. Different sides are enemies. The default is `players` or `opponents`",
    "count": "How many copies, which are numbered",
    "player": "It is a player's character",
    "hidden": "The players are told nothing of it",
    "alias": "The name that the players see. Nobody else may have it",
    "at": "`[x, y]` in metres, or a list with one for each copy. Otherwise copies stand 3 m apart along y",
    "arrives": "The round or the event in which it comes",
    "flying": "It ignores all on the map that is not `tall`",
    "portrait": "A picture for its token. A square from near the top is kept",
    "weapons": "The first is in hand",
    "abilities": "Its talents, powers and gadgets",
    "conditions": "Those that it starts with, the game's or your own",
    "credits, gear": "Money, and things that change no number: `[Comlink, 3 Glow rods]`",
}
WEAPON = {"abilities": "They count for attacks with it, and while it is in hand"}
GEAR = {"name, count": "What it is, and how many"}
LABEL = {
    "aka": "Other names for it",
    "source": "Where its numbers come from",
    "rulebook, mm3e, fan, house": "The fields that come from that source instead: `house: [range]`",
    "later": "It is newer than the first release, so a user's complete entry of this name takes "
    "nothing from it",
}

MAP = {
    "walls, doors, zones": "They are added to any in `file`. A wall can be a bare list of points",
    "file": "A Universal VTT file, a Foundry scene, or a PNG, JPEG, WebP, GIF or BMP picture",
    "picture": "The map file's picture, if it is not found by itself",
    "square": "Metres in a grid square. The default is the file's own scale, or else 1.5",
    "width": "Metres across the whole picture, in place of `square`",
    "grid": "Pixels in a square, for a plain picture",
    "erased": "A point on each of the file's walls or doors that is to be left out",
    "fog": "Whether the players see only what the party sees, on a map with walls",
}
DRAWN = {
    "name": "What the log and the commands call it",
    "points": "Its line or outline, each point as `[x, y]` in metres. y runs up",
    "tall": "It counts for those who fly too",
}
WALL = {
    "kind": "What it stops",
    "cover": "What a low wall gives",
    "toughness": "With this it can be broken. In SLA it is the PV",
}
DOOR = {
    "state": "How it starts",
    "secret": "The players and the tactics take it for a wall until it is opened or revealed",
    "lock, toughness": "The number that unlocks it, and what it resists damage with",
}
ZONE = {
    "at, radius": "A circle, in place of `points`",
    "slow": "It halves speed",
    "smoke": "Any line through it is heavy cover",
    "darkness": "SLA: the darkness within it. By default it is the fight's",
}

TASK = {
    "name, notes": "What goals and commands call it, and any text",
    "at": "`[x, y]` in metres. By default it can be done anywhere",
    "skill": "A skill, ability or stat, or `untrained NAME` for one that nobody has. "
    "With none, each try succeeds",
    "dc": "The number to reach. The default is 15 in Sins (House), and the usual target in SLA",
    "successes": "How many it takes. Anyone can add to them",
    "phases": "SLA: acting phases for each check. The default is 5",
    "secret": "The players are not told of it",
}
EVENT = {
    "name, notes": "What `arrives`, `after` and commands call it, and any text",
    "when": "The parts that must hold. With none, it happens only when it is fired",
    "delay": "Rounds from when that first holds",
    "every": "It can happen again after so many rounds, and then cannot `add` anyone",
    "do": "Its commands, in order",
}
GOAL = {"name": "Your own words for the goal", "secret": "The players are not told of the goal"}
CRITERIA = {
    "round": "That round has begun",
    "survive": "That round has ended, with anyone of the side still fighting",
    "reach": "Everyone of the side who is still fighting is in that zone",
    "entered": "Anyone of the side is in that zone",
    "hold, rounds": "The side, and no enemy, has been in that zone at the end of so many rounds "
    "running, or one",
    "bring_to": "All of `who` are alive in that zone, on foot or carried",
    "done": "That task has all its successes",
    "opened": "That door is open or broken",
    "down": "They have all fallen, surrendered or been removed",
    "falls": "Any of them has fallen or surrendered",
    "capture": "Each has surrendered, or lies alive with an enemy within 2 m",
    "seen": "An enemy sees any of them",
    "has": "Any of `who` has that condition. `under Marked` asks about an effect",
    "after": "That event has happened",
    "who": "Whom `survive`, `reach`, `entered`, `hold`, `bring_to` and `has` are about. "
    "By default it is the goal's side, or in an event the players' side",
    "any": "One of this list holds",
    "by": "It fails when that round ends",
    "protect": "It fails if any of them falls or surrenders",
    "unseen": "It fails if an enemy sees any of them",
    "before": "It fails if that event happens",
    "unless": "It fails if those parts hold",
}

ABILITY = {
    "when": "A moment, a list of them, or an action. With none, it is always on",
    "if": "What must hold. For a choice, give a list",
    "add": "Numbers for its owner: `{attack: 2}`. With an `area`, an action's `range` or a friend's moment, "
    "they are for those affected",
    "impose": "Numbers for the target",
    "lasts": "How long `add` and `impose` last. By default, an action's last until its owner's next turn",
    "ignore": "The cover that its attacks ignore",
    "reroll": "It throws a miss or a failed roll again, and the second result stands",
    "at_most": "The worst result that it suffers when `injured`, or deals when `injuring`",
    "take_the_hit": "It is hit in the friend's place, with `when: friend hit`",
    "do": "Commands, which run once the action that set it off is over",
    "save, otherwise": "The target, or else the owner, rolls first: `will 15`. "
    "In SLA the number is optional. "
    "`do` is then for a failure, and `otherwise` for a success",
    "range": "Metres that an action reaches, or how near a friend must be",
    "area": "A radius in metres round its owner, or round the spot if it has a `range` or is `bursting`. "
    "Each one in it is the `target` in turn. Walls stop it as they do a blast",
    "cone": "The length in metres of an action's cone, which is 60 degrees wide",
    "affects": "Whom an area counts for. An area that is always on is for `friends` unless you say",
    "cost": "`1 hero point` in Sins, or `2 flux` in SLA",
    "uses": "How many times it works",
    "per": "When its uses come back. Uses for a fight also come back after any rest, and those for a day "
    "after 8 hours' rest or 24 hours. With `never`, only a campaign's `resupply` brings them back",
    "phases": "SLA: the acting phases that an action takes",
    "rank": "Multiplies its effects. `Force Boost 3` is short for that ability at rank 3",
    "up_to": "Its owner chooses a level from 0 to this, which multiplies an `add` on an attack",
    "ask": "Its owner is asked each time",
    "hold_back_unless": "An `if` that the tactics wait for, as does an ability that does not "
    "ask: `{failed by: 10}`",
    "says": "Its words in the log, after its owner's name",
}
IF = {
    "self, target, friend": "That one has this condition, or all of a list. It can also be `not prone`, "
    "`under Inspired` for an effect, `under my Quarry` for one that the owner gave last, or `a droid` "
    "for words in its name, species or race. A name that nothing has gets a warning",
    "within, beyond": "The target is that near, or farther, in metres",
    "attack": "The attack is of that sort",
    "weapon": "Those words are in the name of the attack's weapon",
    "called_shot": "The attack is called on that part",
    "failed_by": "The roll failed by that much or more",
    "damage": "The attack's damage is that much or more, when `hitting`, `hit` or `missed`",
    "result": "The harm is that or worse, when `injuring` or `injured`",
    "round, by, down, falls, seen, unseen, who, has, any, unless": "As in a goal, of `self`, `target` "
    "or `nearest enemy`",
}
CONDITION = {
    "add": "Numbers that it changes",
    "counts_as": "Conditions of the game's that come and go with it",
    "abilities": "Those that its bearer has meanwhile. They need no name",
    "lasts": "Its duration, where whatever gives it names none",
    "sustained": "It ends if whoever gave it falls",
    "harmless": "Cards do not show it as harm",
    "label": "Its name on the numbers that it adds, if that differs",
}
MOMENTS = {
    "action, standard action, move action, swift action, full round, free action": "It is used by command. "
    "Sins has all but `free action`, and SLA has only that and `action`",
    "always": "All the time",
    "attacking, attacked": "Before the attack roll. In each such pair, the target is the other combatant",
    "hitting, hit": "After a hit, before its damage",
    "missing, missed": "After a miss",
    "injuring, injured": "After harm is done",
    "dropping someone, dropped": "After someone is put out of action",
    "deflecting": "Sins: it has deflected a shot. The target is the shooter",
    "bursting": "Its grenade, or other blast, goes off",
    "failed save": "Any save, or SLA roll to resist. The target is whoever called for it",
    "failed toughness, fainting": "A Toughness save, or SLA's roll to stay conscious. "
    "The target is the attacker",
    "failed check": "A skill check",
    "fight starts, round starts, turn starts, turn ends": "At those times. The first is also when it arrives",
    "first seen": "An enemy sees it for the first time, and is the target",
    "it ends": "The condition or drug that it belongs to is over",
    "friend attacked, friend hit, friend injured, friend dropped, friend missing, friend failed save": (
        "The same moments, for a friend within `range`"
    ),
}
