"""Saves a fight, an export and a campaign of each game in the present format, from `fights/GAME-FORMAT.yaml`.

Run `python -m tests.promises.fixtures` before a release that brings a new format, and never after it.
"""

import shutil
import tempfile
from pathlib import Path

from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.write_back import Choices
from firefight.app.fights import OpenFight
from firefight.app.games import all_games
from firefight.app.json_export import export_json
from firefight.app.snapshots import read_encounter
from firefight.loading.documents import read_document
from firefight.storage import archives
from firefight.storage.migrations import FORMAT_VERSION

FOLDER = Path(__file__).with_name("fights")

_PLAY = ["fog on", "map wall 2,15 6,15", "set task terminal 1", "force kira: open gate", "next"]
_SO_THAT_GRIT_ASKS = {"sins": "kira: check stealth dc 30 dice 2", "sla": "kira: check cool dice 1,2"}


def save_fight(encounter):
    start = read_encounter(encounter)
    kira = start.find("Kira")
    kira.briefing.targets = [start.find("Raider").index]
    for matter in start.game.matters:
        setattr(kira.briefing, matter.field, next(iter(matter.words)))
    with OpenFight.start(start, seed=1) as fight:
        for command in (*_PLAY, _SO_THAT_GRIT_ASKS[start.game.key], "note undone for now", "undo"):
            fight.do(command)
        fight.save_as(encounter.with_suffix(".fight"), overwrite=True)
        encounter.with_suffix(".json").write_bytes("\n".join([*export_json(fight), ""]).encode())


def save_campaign(encounter, game, folder):
    """In the middle of its second fight."""
    with Campaign.create(folder, game, "The Rim", seed=1) as campaign:
        for name in (encounter.name, "yard.png"):
            shutil.copy(FOLDER / name, folder)
        (folder / "doc.yaml").write_text(f"system: {game.key}\nname: Doc\n", encoding="utf-8")
        (folder / "house.yaml").write_text("gear: [{name: Lucky coin}]\n", encoding="utf-8")
        campaign.take_in(["doc.yaml", "house.yaml"])
        path, _ = campaign.start(read_document(folder / encounter.name))
        with OpenFight.open(path) as fight:
            for command in ("give kira 7 credits", "set raider dead", "declare squad"):
                fight.do(command)
        campaign.finish(Choices(), campaign.finish(Choices()).version)
        for command in ("rest 8 hours", "away doc", "secret A debt is called in."):
            campaign.do(command)
        campaign.start(read_document(folder / encounter.name))
    encounter.with_suffix(archives.SUFFIX).write_bytes(archives.pack(folder))


if __name__ == "__main__":
    for game in all_games():
        encounter = FOLDER / f"{game.key}-{FORMAT_VERSION}.yaml"
        save_fight(encounter)
        with tempfile.TemporaryDirectory() as folder:
            save_campaign(encounter, game, Path(folder))
