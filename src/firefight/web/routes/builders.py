"""The encounter builder and the character builder. A draft lives in the page, and is checked here."""

import asyncio
import hashlib
import os
import threading
from typing import Any, Literal
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from firefight.app.campaigning.builder_rows import missing_rows, party_in_builder
from firefight.app.campaigning.folders import take_dropped
from firefight.app.commands.terrain import has_darkness
from firefight.app.games import game_for
from firefight.app.preparing.characters import (
    as_character_file,
    character_answers,
    character_report,
    read_back,
    whole_character_form,
)
from firefight.app.preparing.encounter_forms import encounter_answers, encounter_form, roster_answers
from firefight.app.preparing.mentions import DraftNames, Mentions
from firefight.app.preparing.yaml_writing import answers_as_yaml
from firefight.app.snapshots import Snapshot, game_of, snapshot_from
from firefight.core.character_forms import Answers
from firefight.core.errors import BadInput, Refused, Stale
from firefight.core.limits import LARGEST_TEXT_FILE
from firefight.loading.documents import Document, document_from, read_document
from firefight.loading.problems import BadFile
from firefight.loading.text_files import read_bytes
from firefight.web.dropped_files import keep_dropped
from firefight.web.listings import documents_in
from firefight.web.live_fights import LiveFights
from firefight.web.rendering import render, side_numbers
from firefight.web.routes.access import GmsFights
from firefight.web.routes.api import Body, Json
from firefight.web.routes.start import begin, example_path
from firefight.web.uploads import Names, Sizes, files_in

router = APIRouter(prefix="/home/{key}", include_in_schema=False)
_SAVING = threading.Lock()


class Draft(Body):
    answers: Answers

    def written(self, fights: LiveFights) -> Document:
        return document_from(self.answers, "", fights.folder.path)

    def document(self, fights: LiveFights) -> Document:
        return _with_any_content(fights, self.written(fights))

    def snapshot(self, fights: LiveFights) -> Snapshot:
        """In a campaign, with the party in it as it stands."""
        party = fights.party()
        return party.into(self.written(fights)) if party else snapshot_from(self.written(fights))


class OneAbility(Draft):
    ability: Answers


class Renaming(Draft):
    names: DraftNames
    kind: Literal["combatant", "door", "zone", "task", "event"]
    name: str
    texts: list[tuple[str, str]]  # each after the `choices_from` of its box


class Saving(Draft):
    file: str = ""  # to replace; without it, a name that nothing has
    version: str = ""  # of that file, as the page last saw it; without it, any is replaced


@router.get("/encounter/{system}", response_class=HTMLResponse)
def encounter_page(fights: GmsFights, system: str, file: str = "", example: str = "") -> str:
    game, version = game_for(system), _version(fights, file)
    document = _opened(fights, system, file)
    if example and not file:
        document = Draft(answers=read_document(example_path(example)).plain()).written(fights)
        document.system_among([system])
    saved = [one for one in documents_in(fights.folder) if one["system"] == system and not one["encounter"]]
    party, answers = fights.party(), encounter_answers(game, document)
    of_members = {party.about(who).file for who in party.members} if party else ()
    offered = [one["file"] for one in saved if one["file"] not in of_members]
    roster, rows = roster_answers(game, document), answers.get("combatants", [])
    if party:
        answers["combatants"] = [*missing_rows(party, document, [*rows, *roster]), *rows]
    draft = {
        "form": encounter_form(game, _with_any_content(fights, document), offered),
        "answers": answers,
        "party": party and party_in_builder(party),
        "roster": roster,
        "version": version,
    }
    return _page("encounter.html", fights, file, draft, game=game.title, darkness=has_darkness(game))


@router.post("/encounter/check")
def check_encounter(fights: GmsFights, draft: Draft) -> Json:
    problems: list[str] = []
    warnings: list[str] = []
    try:
        warnings = draft.snapshot(fights).warnings
    except (BadInput, Refused) as error:
        problems = list(map(str, error.problems)) if isinstance(error, BadFile) else [str(error)]
    folder = f"{fights.folder.path}{os.sep}"  # every file is in it, so it would only be clutter
    problems, warnings = ([text.replace(folder, "") for text in texts] for texts in (problems, warnings))
    return {
        "valid": not problems,
        "html": render("parts/problems.html", problems=problems, warnings=warnings),
    }


@router.post("/encounter/mentions")
def find_mentions(fights: GmsFights, draft: Renaming) -> Json:
    mentions = Mentions(game_of(draft.written(fights)), draft.names, draft.kind, draft.name)
    return {"around": [mentions.around(*text) for text in draft.texts]}


@router.post("/encounter/forecast", response_class=HTMLResponse)
async def forecast_encounter(fights: GmsFights, draft: Draft) -> str:
    snapshot = await asyncio.to_thread(draft.snapshot, fights)
    with fights.noticing() as tell:
        report = await fights.forecaster.ask("forecast", snapshot, tell)
    sides = side_numbers(report["combatants"])
    return render("parts/forecast.html", report=report, history=[], sides=sides, notice="", progress=None)


@router.get("/encounter-notice")
async def forecast_notice(fights: GmsFights) -> dict[str, str]:
    return {"notice": fights.notice}


@router.post("/encounter/start")
async def start_encounter(fights: GmsFights, draft: Draft) -> Json:
    return await begin(fights, draft.written(fights))


@router.get("/character/{system}", response_class=HTMLResponse)
def character_page(fights: GmsFights, system: str, file: str = "") -> str:
    game, version = game_for(system), _version(fights, file)
    opened = _opened(fights, system, file)
    document = as_character_file(game, opened)
    form = whole_character_form(game, _with_any_content(fights, document))
    answers = character_answers(game, document, form)
    if not file:
        answers |= {one.key: one.default for one in form if one.default is not None and not one.folded}
    if document is not opened:  # another program's file stays as it is, and ours is saved beside it
        file = ""
    draft = {"form": form, "answers": answers, "version": version}
    return _page("character.html", fights, file, draft, game=game.title)


@router.post("/character/check")
def check_character(fights: GmsFights, draft: Draft) -> Json:
    report = character_report(draft.document(fights))
    html = render("parts/character.html", report=report, game=game_for(report["system"]).title)
    return {"html": html, "limits": report["limits"], "faulty": [one["field"] for one in report["problems"]]}


@router.post("/ability/text")
def ability_as_text(fights: GmsFights, draft: OneAbility) -> Json:
    document = draft.document(fights)
    text, problems = read_back(game_of(document), document, draft.ability)
    return {"text": text or " ".join(problems), "valid": not problems}


@router.put("/files")
async def keep_files(fights: GmsFights, request: Request, name: Names, size: Sizes) -> Json:
    """Gives the `file` to play, or else the `page` to go to."""
    files = await files_in(request, name, size)
    kept, warnings = await asyncio.to_thread(lambda: keep_dropped(fights.folder, files, fights.party()))
    if fights.campaign:  # where nothing starts until the GM says so
        said = await fights.campaign.using(
            lambda campaign: take_dropped(campaign, [one.file for one in kept])
        )
        return {"page": fights.start_page, "warnings": [*said, *warnings]}
    first = kept[0]
    if not first.builder:
        return {"file": first.file, "warnings": warnings}
    several = len(kept) > 1 and first.builder.startswith("character")
    page = "" if several else f"/{first.builder}?{urlencode({'file': first.file})}"
    return {"page": fights.start_page + page, "warnings": warnings}


@router.post("/save")
def save(fights: GmsFights, draft: Saving) -> dict[str, str]:
    """Unfinished work can be saved too."""
    draft.document(fights)
    title = draft.answers.get("title") or draft.answers.get("name") or ""
    text = answers_as_yaml(draft.answers)
    with _SAVING:
        if draft.version and _version(fights, draft.file) not in (draft.version, ""):
            raise Stale(f"{draft.file} has been changed since this page opened it.")
        name = draft.file or fights.folder.unused(str(title), ".yaml").name
        path = fights.folder.save_document(name, text)
        return {"file": path.name, "text": text, "version": _version(fights, path.name)}


def _opened(fights: LiveFights, system: str, file: str) -> Document:
    document = fights.folder.document(file) if file else Draft(answers={"system": system}).written(fights)
    document.system_among([system])
    return document


def _version(fights: LiveFights, file: str) -> str:
    """What tells whether a file has changed. Empty if there is none."""
    if not file or not (path := fights.folder.file(file)).is_file():
        return ""
    return hashlib.sha256(read_bytes(path, LARGEST_TEXT_FILE)).hexdigest()


def _page(template: str, fights: LiveFights, file: str, draft: dict[str, Any], **facts: Any) -> str:
    commented = bool(file) and b"#" in fights.folder.file(file).read_bytes()
    draft |= {"home": fights.start_page, "file": file, "commented": commented}
    party = fights.party()
    return render(
        template, home=fights.start_page, campaign=party and party.fight.title, draft=draft, **facts
    )


def _with_any_content(fights: LiveFights, document: Document) -> Document:
    party = fights.party()
    return party.with_content(document) if party else document
