"""A plan, for each page that forecasts: the table, the encounter builder and a campaign."""

import asyncio

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from firefight.app.forecasting import plan_summaries
from firefight.app.snapshots import Snapshot
from firefight.web.live_fights import LiveFights
from firefight.web.rendering import render
from firefight.web.routes.access import GmsFights, TheGm
from firefight.web.routes.api import Body
from firefight.web.routes.builders import Draft
from firefight.web.routes.campaigns import OneFile, TheCampaign

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


class Wanted(Body):
    side: str | None = None
    goal: str = "win"
    with_secrets: bool = False


class ForADraft(Wanted, Draft):
    pass


class ForAFile(Wanted, OneFile):
    pass


@router.post("/table/{link}/plan")
async def plan_at_the_table(caller: TheGm, wanted: Wanted) -> str:
    return await _plan(caller.fights, caller.now.snapshot, wanted)


@router.post("/home/{key}/encounter/plan")
async def plan_for_a_draft(fights: GmsFights, wanted: ForADraft) -> str:
    return await _plan(fights, await asyncio.to_thread(wanted.snapshot, fights), wanted)


@router.post("/home/{key}/party/plan")
async def plan_for_the_party(opened: TheCampaign, wanted: ForAFile) -> str:
    encounter = await asyncio.to_thread(opened.fights.folder.document, wanted.file)
    snapshot = await opened.campaign.using(lambda campaign: campaign.party().into(encounter))
    return await _plan(opened.fights, snapshot, wanted)


async def _plan(fights: LiveFights, snapshot: Snapshot, wanted: Wanted) -> str:
    with fights.noticing() as tell:
        plan = await fights.forecaster.ask(
            "plan", snapshot, tell, side=wanted.side, goal=wanted.goal, with_secrets=wanted.with_secrets
        )
    fight = snapshot.fight
    sides = dict.fromkeys(fight.sides[who.side] for who in fight.combatants if who.acts or who.awaited)
    return render(
        "parts/plan.html", plan=plan, sides=sides, with_secrets=wanted.with_secrets, words=plan_summaries
    )
