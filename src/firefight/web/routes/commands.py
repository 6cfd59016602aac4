"""Commands from the table's page: typed, or as a form's fields, and with real dice asked for one by one."""

import asyncio
from typing import Any

from fastapi import APIRouter
from fastapi.responses import JSONResponse

from firefight.app.commands import page_forms
from firefight.app.commands.dispatch import words_of
from firefight.app.commands.dry_run import why_not
from firefight.core.commands.grammar import Field
from firefight.core.errors import DieNeeded, Refused, Stale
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
    id: str = ""  # the same when it is sent again


class DiceSetting(api.Body):
    real: bool


@router.post("/do")
async def do(caller: Anyone, sent: PageCommand) -> Any:
    """As the API's, but being asked for a die is no failure, and a refusal says if it can be overruled."""
    return await caller.visitor.once(sent.id, lambda: _do(caller, sent))


async def _do(caller: Caller, sent: PageCommand) -> Any:
    live, words = caller.live, []
    try:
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
    await caller.live.switch_dice(sent.real)


def _words(caller: Caller, part: Part) -> str:
    if not part.who:
        return page_forms.field(caller.now.snapshot.game, part.slot, part.text) if part.slot else part.text
    if (card := caller.screen.card(part.who)) is None:
        raise Stale("That combatant is no longer in the fight.")
    return Field.of(part.slot, card["name"] if part.slot else f"{card['name']}:")  # without one, it acts
