"""Any input gives a fight or one of our own errors."""

import io
import json
import os
from contextlib import suppress
from random import Random

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firefight.app.games import SYSTEMS
from firefight.app.snapshots import snapshot_from
from firefight.core.errors import BadInput, FirefightError
from firefight.games.sins import sheets
from firefight.loading.documents import document_from, parse_document, read_document
from tests.files import spoiling

EXAMPLES = int(os.environ.get("FIREFIGHT_FUZZ_EXAMPLES", 60))
fuzz = settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)

CHECKPOINT = (sheets.FORMAT.data.parent / "examples" / "checkpoint.yaml").read_text(encoding="utf-8")
ROSTER = 'Name,Side,AGI,X,Skills,Weapon,Attack,Range\nDoc,a,1,2.5,"pilot 2",Gun,4,1/2/3\nNix,b,,,,Grenade,,\n'
SHEETS = (sheets.FORMAT.encounter, sheets.FORMAT.rulings, *sheets.FORMAT.kinds.values())
KEYS = sorted({*sheets.FORMAT.kinds, *(field for sheet in SHEETS for field in sheet.model_fields)})
WORDS = ["Kira", "AT-ST", "Grenade", "Wookiee", "W", "pilot", "close", "burst 2", "dying", "1/2/3", "yes", ""]

scalars = st.sampled_from(WORDS) | st.integers(-3, 12) | st.floats() | st.text(max_size=6) | st.none()
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
    max_leaves=6,
)
symbols = st.text("-:,[]{}&*!|>'\"%@`#?<\\ \t\n0a", max_size=5) | st.text(max_size=3)


def fields_of(sheet):
    return st.dictionaries(st.sampled_from(list(sheet.model_fields)), scalars | values, max_size=3)


@st.composite
def damaged(draw, whole, pieces):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(whole)))
        whole = whole[:start] + draw(pieces) + whole[start + draw(st.integers(0, 8)) :]
    return whole


def workbook():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "AGI"])
    book.active.append(["Doc", 1])
    book.save(saved)
    return saved.getvalue()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("fuzz")


@fuzz
@given(damaged(CHECKPOINT, symbols))
def test_damaged_yaml(text):
    with suppress(FirefightError):
        sheets.load(parse_document(text))


@fuzz
@given(data=st.binary(max_size=40))
def test_any_bytes(folder, data):
    (folder / "fight.yaml").write_bytes(data)
    with suppress(FirefightError):
        sheets.load(read_document(folder / "fight.yaml"))


@fuzz
@given(combatant=fields_of(sheets.FORMAT.combatant), weapon=fields_of(sheets.FORMAT.weapon))
def test_any_values_on_a_combatant(folder, combatant, weapon):
    written = {"name": "Kira", "weapons": [{"name": "Grenade", **weapon}], **combatant}
    try:
        loaded = sheets.load(document_from({"system": "sins", "combatants": [written]}, folder=folder))
    except FirefightError:
        return
    library = json.loads(json.dumps(loaded.library))
    assert sheets.recruit(next(iter(library["combatants"])), library).combatant.name


@fuzz
@given(
    top=fields_of(sheets.FORMAT.encounter),
    rules=st.dictionaries(st.sampled_from(KEYS) | symbols, symbols, max_size=1),
)
def test_any_values_at_the_top(folder, top, rules):
    with suppress(FirefightError):
        sheets.load(
            document_from({"system": "sins", "combatants": [{"name": "A"}], **top}, folder=folder), rules
        )


@fuzz
@given(data=damaged(ROSTER, symbols).map(str.encode) | damaged(workbook(), st.binary(max_size=8)))
def test_damaged_rosters(folder, data):
    (folder / "roster.csv").write_bytes(data)
    with suppress(FirefightError):
        sheets.load(document_from({"system": "sins", "roster": "roster.csv"}, folder=folder))


@pytest.mark.parametrize("kind", spoiling.KINDS, ids=lambda kind: kind.__name__)
def test_a_spoilt_map_mission_or_ability_is_refused_or_can_be_played(folder, kind):
    """Few are played, since that takes far longer than reading."""
    loaded = []
    for seed in range(EXAMPLES // 2):
        encounter = kind(list(SYSTEMS)[seed % len(SYSTEMS)], Random(seed), folder)
        with suppress(BadInput):
            loaded.append(snapshot_from(document_from(encounter, folder=folder)))
    assert 0 < len(loaded) < EXAMPLES // 2
    for start in loaded[: EXAMPLES // 20]:
        spoiling.play(start).close()
        if "FIREFIGHT_FUZZ_EXAMPLES" in os.environ:  # a longer run can afford to compile
            spoiling.compare_engines(start)
