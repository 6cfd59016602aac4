"""What whoever is up can do to someone or at a spot, for buttons. The real commands say what is legal."""

from contextlib import suppress
from typing import Any

from firefight.app import views
from firefight.app.commands.dry_run import call_on, why_not
from firefight.app.commands.page_forms import further_clauses
from firefight.app.commands.registry import forms_of, slots_of
from firefight.app.odds import odds_report
from firefight.app.scenes import Scene
from firefight.core.errors import FirefightError
from firefight.core.grammar import Clauses, Keyword
from firefight.core.state import Combatant
from firefight.core.viewer import GM, PARTY, Viewer

Offer = dict[str, Any]

_TAKES_A_SPOT = (["POINT"], ["PLACE"])


def offers(scene: Scene, gm: bool, actor: Combatant, target: Combatant | None) -> list[Offer]:
    """Odds are made of both sides' numbers, so only the GM gets them."""
    found = []
    for choice in views.choices(scene.game, Viewer(scene.fight, GM if gm else PARTY), actor, target):
        options, odds = choice.pop("odds_options"), None
        if gm and target and options is not None:
            with suppress(FirefightError):  # `why_not` says what stops it
                odds = odds_report(scene.game, scene.fight, actor, target, options)
        weapon = (options or {}).get("weapon")
        found.append(choice | {"attack": options is not None, "weapon": weapon, "odds": odds})
    return found


def offers_at(scene: Scene, gm: bool, x: float, y: float) -> list[Offer]:
    """Each of the game's commands that needs nothing but a spot on the ground."""
    point = ",".join(f"{metres:.2f}".rstrip("0").rstrip(".") for metres in (x, y))
    found = []
    for form in forms_of(scene.game):
        needed = [item for item in form.items if not isinstance(item, Clauses)]
        if not form.gm_only and [item for item in needed if isinstance(item, str)] in _TAKES_A_SPOT:
            command = " ".join(item.spellings[0] if isinstance(item, Keyword) else point for item in needed)
            label = command.replace(point, "here").capitalize()
            offer = {
                "label": label,
                "command": command,
                "why_not": why_not(scene, command, GM if gm else PARTY),
            }
            found.append(offer | {"attack": False, "weapon": None, "odds": None})
    return found


def variants(scene: Scene, offer: Offer, target: Combatant) -> list[str]:
    """The command for each row of an attack's alternatives.

    A cell fills the optional clause whose slot has its column's name, or else suggests its value.
    """
    call, slots = call_on(scene), slots_of(scene.game)
    call.found, fillers = {"TARGET": target}, []
    for clause in further_clauses(scene, offer["command"]):
        if len(clause) == 2 and isinstance(clause[0], Keyword) and isinstance(slot := clause[1], str):
            fillers.append((clause[0].spellings[0], slot.lower(), list(slots[slot].suggest(call))))
    return [
        offer["command"]
        + "".join(
            f" {keyword} {cell}"
            for column, cell in row.items()
            for keyword, slot, suggested in fillers
            if column == slot or cell in suggested
        )
        for row in offer["odds"]["alternatives"]
    ]
