"""What each game declares of its briefing, and how a briefing is saved."""

import json
from pathlib import Path

import pytest

from firefight.app.games import SYSTEMS
from firefight.app.snapshots import read_encounter
from firefight.core.copying import freeze, thaw
from tests.kit import ON_OPEN_GROUND


@pytest.fixture(params=SYSTEMS)
def now(request):
    return read_encounter(Path(ON_OPEN_GROUND[request.param]))


def test_only_a_briefing_that_says_something_is_saved(now):
    now.fight.combatants[0].briefing.targets = [5, 4]
    briefed, *others = (who["briefing"] for who in json.loads(freeze(now.fight))["combatants"])
    assert briefed["targets"] == [5, 4]
    assert others == [{}] * len(others)
    assert freeze(thaw(freeze(now.fight), now.game.fight_type)) == freeze(now.fight)


def test_matters_and_weights_are_fields_of_the_briefing(now):
    usual = now.fight.combatants[0].briefing
    for matter in now.game.matters:
        assert getattr(usual, matter.field) not in matter.words
        assert {type(value) for value in matter.words} == {type(getattr(usual, matter.field))}
    for weight in now.game.weights:
        assert isinstance(getattr(usual, weight.field), float)
        assert weight.least <= getattr(usual, weight.field) <= weight.most
