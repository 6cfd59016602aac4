"""What whoever is up can do to someone or at a spot, for buttons. The real commands say what is legal."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from firefight.analysis.task_odds import task_odds
from firefight.app.commands.ability_areas import ability_areas
from firefight.app.commands.dry_run import call_on, why_not
from firefight.app.commands.page_forms import further_clauses
from firefight.app.commands.players_map import known_fight
from firefight.app.commands.registry import forms_of, slots_of
from firefight.app.games import AnyGame
from firefight.app.maps.previews import blast_ground
from firefight.app.snapshots import Snapshot
from firefight.app.views.odds import odds_report
from firefight.core.ability import NO_LIMIT
from firefight.core.commands import Form
from firefight.core.commands.grammar import Clauses, Keyword
from firefight.core.errors import FirefightError
from firefight.core.lines import phrase
from firefight.core.quantities import read_point
from firefight.core.space import Point, spot_of
from firefight.core.state import NOBODY, Combatant
from firefight.core.triggers.held_abilities import abilities_by_name
from firefight.core.view import AreaAttack, Odds
from firefight.core.viewer import Role, Viewer

_MOST_WEIGHED = 8  # of those in an area, since each takes a walk of the odds
_TAKES_A_SPOT = (["POINT"], ["PLACE"])


class Caught(TypedDict):
    name: str
    friend: bool
    chance: NotRequired[str]  # for the GM: that an ability works on it


class Area(TypedDict):
    at: Point
    radius: float
    caught: list[Caught]
    within: list[list[Point]] | None  # where walls cut the circle short
    toward: Point | None  # for a cone, whose tip is `at`


@dataclass(slots=True)
class Offer:
    label: str
    command: str
    why_not: str | None
    attack: bool = False
    weapon: str | None = None
    moves: bool = False  # it is what dragging the actor to the spot means
    ability: bool = False
    uses_left: int | None = None  # of that ability
    cost: str = ""  # of that ability, such as "2 flux"
    area: Area | None = None
    odds: Odds | None = None
    report: Mapping[str, object] | None = None  # the odds as JSON

    def as_json(self) -> dict[str, object]:
        plain = ("label", "command", "why_not", "attack", "weapon", "moves", "ability", "uses_left", "area")
        return {name: getattr(self, name) for name in plain} | {"odds": self.report}


def actor_for(viewer: Viewer) -> Combatant | None:
    """For the GM, whoever is up. For a player, their own character."""
    index = viewer.fight.turn if viewer.gm else viewer.role.player
    return None if index is None or index == NOBODY else viewer.fight.combatants[index]


def offers_for(snapshot: Snapshot, role: Role, target: str = "", at: str = "") -> list[Offer]:
    """Out of turn, a player has only the commands that can be given at any time."""
    viewer = Viewer(snapshot.fight, role)
    if (actor := actor_for(viewer)) is None:
        return []
    is_up = actor.index == snapshot.fight.turn
    if not (is_up or snapshot.game.may_act_out_of_turn(actor)):
        return []
    verbs = {verb for form in forms_of(snapshot.game) if form.any_time for verb in form.verbs}
    if at:
        found = offers_at(snapshot, role, actor, *read_point(at))
    else:
        found = offers(snapshot, role, actor, viewer.find(target) if target else None)
    return [one for one in found if is_up or one.command.split()[0] in verbs]


def offers(snapshot: Snapshot, role: Role, actor: Combatant, target: Combatant | None) -> Iterator[Offer]:
    game, viewer = snapshot.game, Viewer(snapshot.fight, role, still=True)
    fight = known_fight(viewer)
    spot = spot_of(target or actor)
    blasts = [
        *(game.area_attacks(fight, actor, spot) if target else ()),
        *ability_areas(game, fight, actor, spot),
    ]
    areas = {one.weapon: _area(one, spot, actor, viewer) for one in blasts if one.plain}
    for choice in game.engine.choices(fight, actor, target):
        if viewer.may_hear(choice.command) and (role.gm or not (choice.task and choice.task.secret)):
            objection = viewer.words(choice.why_not) if choice.why_not else None
            offer = Offer(choice.label, viewer.words(choice.command), objection)
            if _with_any_ability(offer, game, actor).ability:
                offer.weapon, offer.area = choice.label, areas.get(choice.label)
                if role.gm and not target:
                    _weigh(snapshot, actor, offer)
            if (options := choice.odds_options) is not None:
                offer.attack, offer.weapon = True, options.get("weapon")
                offer.area = areas.get(offer.weapon or "")
                if role.gm and target:  # odds are made of both sides' numbers
                    with suppress(FirefightError):  # `why_not` says what stops it
                        offer.odds = game.odds(fight, actor, target, options)
                        offer.report = odds_report(offer.odds, fight)
            elif choice.task and role.gm:  # a task's DC is the GM's to tell
                offer.odds = task_odds(game, fight, actor, choice.task)
                offer.report = odds_report(offer.odds, fight)
            yield offer


def offers_at(snapshot: Snapshot, role: Role, actor: Combatant, x: float, y: float) -> Iterator[Offer]:
    """The game's area attacks, then each other command that needs nothing but a spot on the ground."""
    viewer, spot = Viewer(snapshot.fight, role), Point(round(x, 1), round(y, 1))  # as a command words it
    game, fight = snapshot.game, known_fight(viewer)
    for one in (*game.area_attacks(fight, actor, spot), *ability_areas(game, fight, actor, spot)):
        if one.command:
            command, area = viewer.words(one.command), _area(one, spot, actor, viewer)
            offer = Offer(one.label, command, why_not(snapshot, command, role), weapon=one.weapon, area=area)
            if _with_any_ability(offer, game, actor).ability and role.gm:
                _weigh(snapshot, actor, offer)
            yield offer
    yield from _plainly_at(snapshot, role, spot, forms_of(snapshot.game))


def moves_to(snapshot: Snapshot, role: Role, spot: Point) -> Iterator[Offer]:
    return _plainly_at(snapshot, role, spot, [form for form in forms_of(snapshot.game) if form.moves])


def _plainly_at(snapshot: Snapshot, role: Role, spot: Point, forms: Iterable[Form]) -> Iterator[Offer]:
    point = Viewer(snapshot.fight, role).words(phrase("{},{}", *spot))
    for form in forms:
        needed = [item for item in form.items if not isinstance(item, Clauses)]
        plain = not (form.gm_only or form.same_as or "weapon" in form.takes)
        if plain and [item for item in needed if isinstance(item, str)] in _TAKES_A_SPOT:
            command = " ".join(item.spellings[0] if isinstance(item, Keyword) else point for item in needed)
            label = command.replace(point, "here").capitalize()
            yield Offer(label, command, why_not(snapshot, command, role), moves=form.moves)


def _with_any_ability(offer: Offer, game: AnyGame, actor: Combatant) -> Offer:
    number = abilities_by_name(actor).get(offer.label)
    if number is not None and offer.command.startswith("use "):
        ability = actor.abilities[number]
        offer.ability, offer.uses_left = True, None if ability.uses == NO_LIMIT else ability.uses_left
        offer.cost = game.ability_words.price(ability.price) if ability.price else ""
    return offer


def _weigh(snapshot: Snapshot, actor: Combatant, offer: Offer) -> None:
    """An ability that is aimed at nobody has its odds against each one whom it would catch."""
    for caught in offer.area["caught"][:_MOST_WEIGHED] if offer.area else ():
        with suppress(FirefightError):  # as for one who is in the area, and out of range
            target = snapshot.find(caught["name"])
            caught["chance"] = str(
                snapshot.game.odds(snapshot.fight, actor, target, {"weapon": offer.label}).success
            )


def _area(attack: AreaAttack, spot: Point, actor: Combatant, viewer: Viewer) -> Area | None:
    if attack.radius == 0:
        return None
    seen = (who for who in attack.caught if viewer.sees(who.index))
    caught = [Caught(name=viewer.name(who), friend=who.side == actor.side) for who in seen]
    at, toward = (spot_of(actor), spot) if attack.cone else (spot, None)
    within = blast_ground(viewer, at, attack.radius) if attack.blast else None
    return Area(at=at, radius=attack.radius, caught=caught, within=within, toward=toward)


def variants(snapshot: Snapshot, command: str, odds: Odds, target: Combatant) -> list[str]:
    """The command for each row of an attack's alternatives.

    A cell fills the optional clause whose slot has its column's name, or else suggests its value.
    """
    call, slots = call_on(snapshot), slots_of(snapshot.game)
    call.found, fillers = {"TARGET": target}, []
    for clause in further_clauses(snapshot, command):
        if len(clause) == 2 and isinstance(clause[0], Keyword) and isinstance(slot := clause[1], str):
            fillers.append((clause[0].spellings[0], slot.lower(), list(slots[slot].suggest(call))))
    return [
        command
        + "".join(
            f" {keyword} {cell}"
            for column, cell in row.items()
            for keyword, slot, suggested in fillers
            if column == slot or cell in suggested
        )
        for row in odds.alternatives
    ]
