"""What whoever is up can do to someone or at a spot, for buttons. The real commands say what is legal."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from firefight.app.commands.dry_run import call_on, why_not
from firefight.app.commands.page_forms import further_clauses
from firefight.app.commands.registry import forms_of, slots_of
from firefight.app.odds import odds_report
from firefight.app.snapshots import Snapshot
from firefight.core.errors import FirefightError
from firefight.core.grammar import Clauses, Keyword
from firefight.core.state import Combatant
from firefight.core.view import Odds
from firefight.core.viewer import Role, Viewer

_TAKES_A_SPOT = (["POINT"], ["PLACE"])


@dataclass(slots=True)
class Offer:
    label: str
    command: str
    why_not: str | None
    attack: bool = False
    weapon: str | None = None
    moves: bool = False  # it is what dragging the actor to the spot means
    odds: Odds | None = None
    report: Mapping[str, object] | None = None  # the odds as JSON

    def as_json(self) -> dict[str, object]:
        plain = ("label", "command", "why_not", "attack", "weapon", "moves")
        return {name: getattr(self, name) for name in plain} | {"odds": self.report}


def offers(snapshot: Snapshot, role: Role, actor: Combatant, target: Combatant | None) -> Iterator[Offer]:
    viewer = Viewer(snapshot.fight, role)
    for choice in snapshot.game.engine.choices(snapshot.fight, actor, target):
        if viewer.may_hear(choice.command):
            objection = viewer.words(choice.why_not) if choice.why_not else None
            offer = Offer(choice.label, viewer.words(choice.command), objection)
            if (options := choice.odds_options) is not None:
                offer.attack, offer.weapon = True, options.get("weapon")
                if role.gm and target:  # odds are made of both sides' numbers
                    with suppress(FirefightError):  # `why_not` says what stops it
                        offer.odds = snapshot.game.odds(snapshot.fight, actor, target, options)
                        offer.report = odds_report(offer.odds, snapshot.fight)
            yield offer


def offers_at(snapshot: Snapshot, role: Role, x: float, y: float) -> Iterator[Offer]:
    """Each of the game's commands that needs nothing but a spot on the ground."""
    point = ",".join(f"{metres:.2f}".rstrip("0").rstrip(".") for metres in (x, y))
    for form in forms_of(snapshot.game):
        needed = [item for item in form.items if not isinstance(item, Clauses)]
        if not form.gm_only and [item for item in needed if isinstance(item, str)] in _TAKES_A_SPOT:
            command = " ".join(item.spellings[0] if isinstance(item, Keyword) else point for item in needed)
            label = command.replace(point, "here").capitalize()
            yield Offer(label, command, why_not(snapshot, command, role), moves=form.moves)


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
