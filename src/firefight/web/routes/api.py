"""The JSON API. It is public, and /openapi.json shows each route's summary and docstring."""

import asyncio
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from firefight.app.commands import dispatch
from firefight.app.commands.completion import completions
from firefight.app.fights import OpenFight
from firefight.app.views.odds import odds_report
from firefight.core.limits import LONGEST_COMMAND
from firefight.core.viewer import GM, PARTY
from firefight.posts.post import Post, count_as_posted, write_post
from firefight.storage.records import Bookmark
from firefight.web.routes.access import Anyone, Caller, TheGm
from firefight.web.routes.streams import Latest, digest, event_stream, next_news

Json = Mapping[str, object]
Words = Annotated[str, Query(max_length=LONGEST_COMMAND)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Problem(BaseModel):
    kind: str = Field(examples=["bad_input", "refused", "stale", "die_needed", "not_allowed", "not_found"])
    error: str
    sides: int | None = Field(None, description="Of the die that is needed.")
    purpose: str | None = None


class View(BaseModel):
    version: str = Field(description="Changes when, and only when, this link's view does.")
    state: dict[str, Any] = Field(description="As `firefight show --json` gives it.")
    log: list[dict[str, Any]] = Field(description="The latest entries.")


class Command(Body):
    command: str = Field(examples=["attack trooper 2"])
    version: str | None = Field(
        None, description="If given, the command is refused when the view has changed."
    )
    dice: list[int | None] = Field(
        [], max_length=10_000, description="GM: faces rolled by hand; null rolls one."
    )
    real_dice: bool = Field(False, description="Roll nothing: answer `die_needed` if `dice` has too few.")


class Done(BaseModel):
    lines: list[str]
    notes: list[str]
    saved: bool = Field(description="False for a command that only asks.")
    question: Json | None = Field(description="What the fight now waits on, as in the view.")
    version: str


class PostWanted(Body):
    format: str = Field("text", examples=["text", "markdown", "discord", "bbcode", "rpol"])
    again: bool = Field(False, description="Start where the last post did.")
    peek: bool = Field(False, description="Do not count it as posted.")


class PostDelivered(Body):
    """The `bookmark` that came with a post."""

    format: str
    after: int
    through: int


class EndedLink(Body):
    link: str = Field(description="As `GET links` gives it, or just its last part.")

    @property
    def last_part(self) -> str:
        return self.link.rpartition("/")[2]


router = APIRouter(prefix="/api/{link}", responses={"4XX": {"model": Problem}})


@router.get("/view", summary="The fight as this link may see it", response_model=View)
async def view(caller: Anyone, request: Request, after: Words = "") -> Any:
    """While its version is still `after`, the answer waits for a change, for up to 15 seconds."""
    if after == caller.screen.version:
        await next_news(caller, request, _latest_view(caller), [digest(caller.screen.for_api)])
    return caller.live.now.screen(caller.role).document


@router.get("/events", summary="A `view` event now, and whenever it changes", response_class=Response)
async def events(caller: Anyone, request: Request) -> Response:
    return await event_stream(caller, request, _latest_view(caller))


def _latest_view(caller: Caller) -> Latest:
    return lambda: {"view": caller.live.now.screen(caller.role).for_api}


@router.post("/commands", summary="Run one table command")
async def commands(caller: Anyone, sent: Command) -> Done:
    return await run_command(caller, dispatch.words_of(sent.command), sent)


async def run_command(caller: Caller, words: list[str], sent: Command) -> Done:
    live, role = caller.live, caller.role
    if role == PARTY:
        raise HTTPException(403, "This link only watches. Ask the GM for your character's own link.")
    # Asking for die after die would let a player probe an enemy's numbers, and choose its saves.
    if not role.gm and (sent.dice or sent.real_dice):
        raise HTTPException(403, "Only the GM enters dice.")
    if not role.gm:
        caller.visitor.commands.count()
    done = await live.do(role, words, sent.version, sent.dice, sent.real_dice)
    version = live.now.screen(role).version
    return Done(
        lines=done.lines,
        notes=done.notes,
        saved=done.saved,
        version=version,
        question=done.question,
    )


@router.get("/log", summary="The whole log")
async def log(caller: Anyone, full: bool = False) -> Json:
    """Its `steps` are as `firefight log --json` gives them. `full` breaks down every Defense and DC."""
    entries = await caller.live.using(lambda fight: fight.log(full=full, role=caller.role))
    return {"steps": [entry.as_json(caller.role.gm) for entry in entries]}


@router.get("/choices", summary="What whoever is up can do: alone, to a target, or at a spot")
async def choices(caller: Anyone, target: Words = "", at: Words = "") -> Json:
    """Only what this link may do now. Each choice has its `label`, `command`, `why_not`, `attack`, `weapon`,
    `moves`, `ability`, `uses_left`, `area` and, for the GM, `odds`.

    An `area` has its centre `at`, its `radius`, and those `caught`, each with `name` and `friend`.
    If walls can stop it, it reaches only what is `within` those rings of points.
    """
    found = await asyncio.to_thread(caller.offers, target, at)
    return {"version": caller.screen.version, "choices": [offer.as_json() for offer in found]}


@router.get("/completions", summary="What could come next in a command being typed")
async def complete(caller: Anyone, typed: Words = "") -> Json:
    """Each has its `text`, and how many of the typed characters it `replaces`."""
    found = []
    if caller.role.gm or caller.actor:
        call = await caller.live.using(lambda fight: fight.trial_call(caller.role.player))
        found = await asyncio.to_thread(completions, call, typed.lstrip())
    return {"completions": [{"text": text, "replaces": replaces} for text, replaces in found]}


@router.get("/odds", summary="GM: the exact odds of one attack; other parameters are its options")
async def odds(caller: TheGm, attacker: Words, target: Words, request: Request) -> Json:
    snapshot = caller.now.snapshot
    options = {key: value for key, value in request.query_params.items() if key not in ("attacker", "target")}
    pair = snapshot.find(attacker), snapshot.find(target)
    return odds_report(
        await asyncio.to_thread(snapshot.game.odds, snapshot.fight, *pair, options), snapshot.fight
    )


@router.get("/forecast", summary="GM: the forecast, as `firefight simulate --json` gives it")
async def forecast(caller: TheGm) -> Json:
    """The first one may wait for the rules to compile."""
    return await caller.fights.forecast_of(caller.live).report_on(caller.now)


@router.get("/advice", summary="GM: the best whole turns, as `firefight advise --json` gives it")
async def advice(caller: TheGm) -> Json:
    with caller.fights.noticing() as tell:
        return await caller.fights.forecaster.ask("advice", caller.now.snapshot, tell)


@router.get("/plan", summary="GM: a plan for one side, as `firefight plan --json` gives it")
async def plan(caller: TheGm, side: str | None = None, goal: str = "win") -> Json:
    return await caller.fights.forecaster.ask("plan", caller.now.snapshot, side=side, goal=goal)


@router.post("/posts", summary="GM: what has happened since the last post, for a forum")
async def posts(caller: TheGm, wanted: PostWanted) -> Json:
    """Its `messages`, whether they hold any `news`, and a `bookmark` for `posts/delivered`."""

    def write(fight: OpenFight) -> Post:
        post = write_post(fight, wanted.format, again=wanted.again)
        if post.bookmark and not wanted.peek:
            count_as_posted(fight, post.bookmark)
        return post

    post = await caller.live.using(write)
    return {"messages": post.messages, "news": post.news, "bookmark": msgspec.to_builtins(post.bookmark)}


@router.post("/posts/delivered", summary="GM: count a post that was only peeked at as posted")
async def post_delivered(caller: TheGm, post: PostDelivered) -> PostDelivered:
    """Send it once the forum has every message."""
    await caller.live.using(lambda fight: count_as_posted(fight, Bookmark(**post.model_dump())))
    return post


@router.get("/links", summary="GM: the links to this fight")
async def links(caller: TheGm) -> Json:
    """`gm`, the watching link as `players`, and `personal` by the character's name."""
    origin = caller.fights.addresses.shared()
    personal = {name: origin + page for name, page in caller.personal_pages.items()}
    return {"gm": origin + caller.page(GM), "players": origin + caller.page(PARTY), "personal": personal}


@router.post("/links", summary="GM: make new links, and end all the old ones")
async def renew_links(caller: TheGm) -> Json:
    caller.fights.renew_links(caller.live)
    return await links(caller)


@router.post("/links/end", summary="GM: end one player's link, or the watching one, and make another")
async def end_link(caller: TheGm, ended: EndedLink) -> Json:
    caller.fights.end_link(caller.live, ended.last_part)
    return await links(caller)
