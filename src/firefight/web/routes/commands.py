"""Commands from the table's page: typed, or as a form's fields, and with real dice asked for one by one."""

import asyncio
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from firefight.app.commands import page_forms
from firefight.app.commands.dispatch import words_of
from firefight.app.commands.dry_run import why_not
from firefight.core.errors import DieNeeded, Refused, Stale
from firefight.core.grammar import Field
from firefight.core.viewer import Role
from firefight.web.routes import api
from firefight.web.routes.access import Anyone, Caller, TheGm

router = APIRouter(prefix="/table/{link}", include_in_schema=False)


class Part(api.Body):
    """Words, or else what fills one slot."""

    text: str = ""
    slot: str = ""
    who: str = ""  # a combatant's id, in place of the text


class PageCommand(api.Command):
    command: str = ""
    parts: tuple[Part, ...] = ()
    waiting: int | None = None  # in place of either, the player whose command the GM is rolling for


class DiceSetting(api.Body):
    real: bool | None = None
    turn_down: int | None = None  # a player whose command is waiting


@router.post("/do")
async def do(caller: Anyone, sent: PageCommand) -> Any:
    """As the API's, but being asked for a die is no failure, and a refusal says if it can be overruled."""
    live, words = caller.live, []
    try:
        if caller.role.gm and sent.waiting is not None:
            return await _roll_for(caller, Role(player=sent.waiting), sent)
        words = words_of([sent.command, *(_words(caller, part) for part in sent.parts)])
        return await api.run_command(caller, words, sent)
    except DieNeeded as needed:
        # The faces given so far outlast a note or someone's roll, unless the table is to roll one of them.
        version = live.now.gm.version if None in sent.dice else live.now.state_version
        return {"die": {"sides": needed.sides, "purpose": needed.purpose}, "version": version}
    except Stale:
        raise
    except Refused as refusal:
        forced = ["force", *words]
        can_force = caller.role.gm and not await asyncio.to_thread(why_not, live.now.snapshot, forced)
        return JSONResponse({"kind": "refused", "error": str(refusal), "can_force": can_force}, 409)


@router.post("/dice")
async def dice(caller: TheGm, sent: DiceSetting) -> None:
    live = caller.live
    live.real_dice = live.real_dice if sent.real is None else sent.real
    live.waiting.pop(Role(player=sent.turn_down), None)
    live.announce()


async def _roll_for(caller: Caller, player: Role, sent: PageCommand) -> api.Done:
    live = caller.live
    if (command := live.waiting.get(player)) is None:
        raise Stale("The fight has moved on, so that is no longer waiting.")
    version = live.now.screen(player).version if sent.version == live.now.gm.version else sent.version
    done = await live.do(player, command, version, sent.dice, sent.real_dice)
    live.waiting.pop(player, None)
    live.announce()
    return api.Done(lines=done.lines, notes=done.notes, saved=done.saved, version=live.now.gm.version)


def _words(caller: Caller, part: Part) -> str:
    if not part.who:
        return page_forms.field(caller.now.snapshot.game, part.slot, part.text) if part.slot else part.text
    if (card := caller.screen.card(part.who)) is None:
        raise Stale("That combatant is no longer in the fight.")
    return Field.of(part.slot, card["name"] if part.slot else f"{card['name']}:")  # without one, it acts
