"""Campaigns in temporary folders."""

import json

from firefight.app.campaigning import views
from firefight.app.campaigning.campaign import Campaign
from firefight.app.campaigning.write_back import Choices
from firefight.app.fights import OpenFight
from firefight.app.games import game_for
from firefight.loading.documents import document_from

CHARACTERS = {
    "sins": [
        {"name": "Kira", "armor": 3, "medpacs": 2, "weapons": [{"name": "Grenade", "uses": 3}]},
        {"name": "Doc", "skills": {"treatment": 30}},
    ],
    "sla": [
        {
            "name": "Kira",
            "str": 8,
            "armor": "Body Armour",
            "weapons": [{"name": "FEN 603", "spare_clips": 2}],
        },
        {"name": "Doc", "skills": {"Paramedic": 3}, "drugs": ["Kick Start 2"]},
    ],
}
FOES = {
    "sins": {"name": "Foe", "side": "gang", "weapons": ["Blaster Rifle"]},
    "sla": {"name": "Foe", "side": "gang", "weapons": ["MAC Knife"]},
}
DOWN = {"sins": "incapacitated", "sla": "unconscious"}


class Played(Campaign):
    @classmethod
    def of(cls, folder, system, characters=None):
        made = cls.create(folder, game_for(system), "The Rim", seed=1)
        made.take_in([made.write(one["name"].lower(), one) for one in characters or CHARACTERS[system]])
        return made

    def write(self, stem, fields):
        (self.folder / f"{stem}.yaml").write_text(json.dumps({"system": self.game.key, **fields}))
        return f"{stem}.yaml"

    def encounter(self, *combatants, **more):
        foes = [FOES[self.game.key] | {"credits": 40, "gear": ["Comlink"]}]
        return document_from({"system": self.game.key, "combatants": [*(combatants or foes)], **more})

    def fight(self, *commands, encounter=None):
        """Starts one, and gives its state after these."""
        self.path, self.notes = self.start(encounter or self.encounter())
        with OpenFight.open(self.path) as fight:
            for command in commands:
                fight.do(command)
            return fight.snapshot()

    def write_back(self, dice=(), **answers):
        choices = Choices(**answers)
        return self.finish(choices, self.finish(choices, dice=dice).version, dice)

    def do_all(self, *commands):
        return "\n".join(line for command in commands for line in self.do(command).lines)

    def state(self, name):
        return self.party().snapshot.find(name)

    def shown(self, name=""):
        shown = views.show(self.party(), only=name)
        return shown["party"][0] if name else shown

    def told(self, *role):
        return "\n".join(line for entry in reversed(self.journal(*role)) for line in entry.lines)
