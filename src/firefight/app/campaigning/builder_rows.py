"""The party in the encounter builder, where each member has a row that only places it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TypedDict

from firefight.app.campaigning import views
from firefight.app.campaigning.party import SIDE, Party
from firefight.app.campaigning.survivors import blank_fight
from firefight.core.character_forms import Answers
from firefight.core.errors import BadInput, Refused
from firefight.core.lifetimes import Lifetime, file_fields
from firefight.core.names import squeeze
from firefight.loading.documents import Document


class InBuilder(TypedDict):
    standing: dict[str, str]  # of each member, by every name that would place it
    fields: list[str]  # those that an encounter can give one


def party_in_builder(party: Party) -> InBuilder:
    members = zip(party.members, views.show(party, needed={})["party"], strict=True)
    turn = file_fields(type(blank_fight(party.game).combatants[0]), Lifetime.TURN)
    return {
        "standing": {
            name: views.standing(shown) for who, shown in members for name in party.about(who).names
        },
        "fields": ["at", *(key for keys in turn.values() for key in keys)],
    }


def missing_rows(party: Party, encounter: Document, rows: Sequence[Answers]) -> list[Answers]:
    """For those who will be in the fight and are not listed. A crew goes where its vehicle does."""
    by_name = {squeeze(name): who for who in party.members for name in party.about(who).names}
    by_file = {party.about(who).file: who for who in party.members if party.about(who).file}
    listed = [by_name.get(squeeze(str(row.get("name")))) or by_file.get(str(row.get("file"))) for row in rows]
    sides = (
        row.get("side")
        for row, who in zip(rows, listed, strict=True)
        if row.get("player") or (who and who.player)
    )
    side = next(filter(None, sides), SIDE)
    aboard = [one for who in party.going for one in party.game.carried(party.fight, who)]
    missing, places = [who for who in party.going if who not in listed + aboard], _places(party, encounter)
    return [
        {"name": who.name, "side": side, "player": who.player, **places.get(who.name, {})} for who in missing
    ]


def _places(party: Party, encounter: Document) -> dict[str, Answers]:
    """On a map, where they would line up by themselves. A row with no place could put one in a wall."""
    with suppress(BadInput, Refused):
        if not (fight := party.into(encounter).fight).map.is_open_ground:
            return {who.name: {"at": f"{who.x:g}, {who.y:g}"} for who in fight.combatants}
    return {}
