"""The encounter builder and the character builder. A draft lives in the page, and is checked here."""

import asyncio
import os
from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from firefight.app.commands.terrain import has_darkness
from firefight.app.games import game_for
from firefight.app.preparing.characters import character_form, character_report
from firefight.app.preparing.encounter_forms import character_answers, encounter_answers, encounter_form
from firefight.app.preparing.yaml_writing import answers_as_yaml
from firefight.app.snapshots import Snapshot, snapshot_from
from firefight.core.character_forms import Answers
from firefight.core.errors import BadInput
from firefight.loading.documents import Document, document_from, read_document
from firefight.loading.problems import BadFile
from firefight.web.listings import documents_in
from firefight.web.live_fights import LiveFights
from firefight.web.rendering import render, side_numbers
from firefight.web.routes.access import GmsFights
from firefight.web.routes.api import Body, Json
from firefight.web.routes.start import begin, example_path

router = APIRouter(prefix="/home/{key}", include_in_schema=False)


class Draft(Body):
    answers: Answers

    def document(self, fights: LiveFights) -> Document:
        return document_from(self.answers, "", fights.folder.path)


class Saving(Draft):
    file: str = ""  # to replace; without it, a name that nothing has


@router.get("/encounter/{system}", response_class=HTMLResponse)
def encounter_page(fights: GmsFights, system: str, file: str = "", example: str = "") -> str:
    game, answers = game_for(system), {"system": system}
    if file or example:
        document = fights.folder.document(file) if file else read_document(example_path(example))
        document.system_among([system])
        answers = encounter_answers(game, document)
    characters = [
        one for one in documents_in(fights.folder) if one["system"] == system and not one["encounter"]
    ]
    form = encounter_form(game)
    facts = {"form": form, "answers": answers, "characters": characters, "darkness": has_darkness(game)}
    return _page("encounter.html", fights, file, game=game.title, **facts)


@router.post("/encounter/check")
def check_encounter(fights: GmsFights, draft: Draft) -> Json:
    problems: list[str] = []
    warnings: list[str] = []
    try:
        warnings = snapshot_from(draft.document(fights)).warnings
    except BadInput as error:
        problems = list(map(str, error.problems)) if isinstance(error, BadFile) else [str(error)]
    folder = f"{fights.folder.path}{os.sep}"  # every file is in it, so it would only be clutter
    problems, warnings = ([text.replace(folder, "") for text in texts] for texts in (problems, warnings))
    return {
        "valid": not problems,
        "html": render("parts/problems.html", problems=problems, warnings=warnings),
    }


@router.post("/encounter/forecast", response_class=HTMLResponse)
async def forecast_encounter(fights: GmsFights, draft: Draft) -> str:
    snapshot = await _snapshot(fights, draft)
    try:
        report = await fights.forecaster.ask("forecast", snapshot, fights.tell_of_draft)
    finally:
        fights.tell_of_draft("")
    sides = side_numbers(report["combatants"])
    return render("parts/forecast.html", report=report, history=[], sides=sides, notice="")


@router.get("/encounter-notice")
async def forecast_notice(fights: GmsFights) -> dict[str, str]:
    return {"notice": fights.draft_notice}


@router.post("/encounter/start")
async def start_encounter(fights: GmsFights, draft: Draft) -> Json:
    return await begin(fights, await _snapshot(fights, draft))


@router.get("/character/{system}", response_class=HTMLResponse)
def character_page(fights: GmsFights, system: str, file: str = "") -> str:
    game = game_for(system)
    form = character_form(game)
    answers: Answers = {"system": system} | {
        question.key: question.default for question in form if question.default
    }
    if file:
        document = fights.folder.document(file)
        document.system_among([system])
        answers = character_answers(game, document, form)
    return _page("character.html", fights, file, game=game.title, form={"fields": form}, answers=answers)


@router.post("/character/check")
def check_character(fights: GmsFights, draft: Draft) -> Json:
    report = character_report(draft.document(fights))
    html = render("parts/character.html", report=report, game=game_for(report["system"]).title)
    return {"html": html, "limits": report["limits"], "faulty": [one["field"] for one in report["problems"]]}


@router.post("/save")
def save(fights: GmsFights, draft: Saving) -> dict[str, str]:
    """Unfinished work can be saved too."""
    draft.document(fights)
    title = draft.answers.get("title") or draft.answers.get("name") or ""
    text = answers_as_yaml(draft.answers)
    name = draft.file or fights.folder.unused(str(title), ".yaml").name
    path = fights.folder.save(name, text.encode(), replace=bool(draft.file))
    return {"file": path.name, "text": text}


def _page(template: str, fights: LiveFights, file: str, **facts: Any) -> str:
    commented = bool(file) and b"#" in fights.folder.file(file).read_bytes()
    return render(template, home=fights.start_page, file=file, commented=commented, **facts)


async def _snapshot(fights: LiveFights, draft: Draft) -> Snapshot:
    return await asyncio.to_thread(lambda: snapshot_from(draft.document(fights)))
