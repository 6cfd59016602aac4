from dataclasses import asdict, dataclass, field

import pytest

from firefight.app.games import all_games, examples
from firefight.app.snapshots import read_encounter
from firefight.compiler.layout import fields_of, pack, unpack_into
from firefight.core import state
from firefight.core.copying import copy, freeze
from firefight.core.dice import Stream
from firefight.core.table import SilentTable
from tests.compiled.toy import Combatant, Grip


@dataclass
class Inner:
    number: int = 0


@dataclass
class Outer:
    name: str = ""
    whole: int = 0
    part: float = 0.0
    flag: bool = False
    grip: Grip = Grip.LOOSE
    inner: Inner = field(default_factory=Inner)
    numbers: list[float] = field(default_factory=lambda: [0.0, 0.0])
    inners: list[Inner] = field(default_factory=lambda: [Inner(), Inner()])
    notes: dict[str, int] = field(default_factory=dict)


def test_every_kind_of_field_comes_back_as_it_went_in():
    full, blank = (
        Outer("", -(2**63), -0.1, True, Grip.FIRM, Inner(7), [1.5, 1e300], [Inner(1), Inner(-2)]),
        Outer(),
    )
    unpack_into(blank, pack(full))
    assert asdict(blank) == asdict(full)
    assert blank.grip is Grip.FIRM
    assert blank.flag is True


def test_a_nested_dataclass_lies_in_place():
    assert pack(Outer(inner=Inner(7)))[fields_of(Outer)["inner"].word] == 7


def test_text_and_dicts_take_no_room():
    assert pack(Outer(name="Kira", notes={"a": 1})) == pack(Outer())


def test_a_games_combatant_can_be_read_as_the_shared_one():
    assert fields_of(state.Combatant).items() <= fields_of(Combatant).items()


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_the_words_hold_all_that_a_fight_changes(game):
    start = read_encounter(examples()[game.demo]).fight
    played, table = copy(start), SilentTable(Stream(1))
    game.engine.begin(played, table)
    for _ in range(30):
        game.engine.auto(played, table)
    assert freeze(start) != freeze(played)
    unpack_into(start, pack(played))
    assert freeze(start) == freeze(played)
