"""Rosters as people lay them out, and workbooks as they look on the screen."""

import datetime

import openpyxl
import pytest
from odf import opendocument, table, text

from firefight.games.sla import sheets as sla
from firefight.loading.documents import document_from
from tests.files.reading import encounter, fault, from_text, load, one, state
from tests.kit import Scripted

HEADER = ["Name", "Side", "AGI", "Weapon", "Attack"]
KIRA = ["Kira", "squad", 3, "Blaster Rifle", 6]
GUARD = ["Guard", "patrol", 2, "Blaster Rifle", 5]
PISTOL = [None, None, None, "Blaster Pistol", 4]


def armed(name, side, agi, *weapons):
    pairs = zip(weapons[::2], weapons[1::2], strict=True)
    return {"name": name, "side": side, "agi": agi, "weapons": [{"name": n, "attack": a} for n, a in pairs]}


def both(*further):
    return state(encounter(armed(*KIRA, *further), armed(*GUARD)))


def xlsx(path, rows, merges, hidden_rows, hidden_columns):
    book = openpyxl.Workbook()
    sheet = book.active
    for line, row in enumerate(rows, 1):
        sheet.row_dimensions[line].hidden = line in hidden_rows
        for column, value in enumerate(row, 1):
            value, code, _ = value if isinstance(value, tuple) else (value, None, "")
            cell = sheet.cell(line, column, value)
            cell.number_format = code or cell.number_format
            sheet.column_dimensions[cell.column_letter].hidden = column in hidden_columns
    for merge in merges:
        sheet.merge_cells(merge)
    book.save(path)


def ods(path, rows, merges, hidden_rows, hidden_columns):
    def visibility(hidden):
        return "collapse" if hidden else "visible"

    sheet, spans = table.Table(name="Roster"), {}
    for left, top, right, bottom in map(openpyxl.utils.range_boundaries, merges):
        spans[top, left] = {"numberrowsspanned": bottom - top + 1, "numbercolumnsspanned": right - left + 1}
    for column in range(1, 9):
        sheet.addElement(table.TableColumn(visibility=visibility(column in hidden_columns)))
    for line, row in enumerate(rows, 1):
        sheet.addElement(made := table.TableRow(visibility=visibility(line in hidden_rows)))
        for column, value in enumerate(row, 1):
            value, code, shown = value if isinstance(value, tuple) else (value, "", value)
            kind = {"valuetype": "percentage" if "%" in code else "float", "value": value}
            kind = {} if value is None else {"valuetype": "string"} if isinstance(value, str) else kind
            made.addElement(cell := table.TableCell(**kind, **spans.get((line, column), {})))
            if value is not None:
                cell.addElement(text.P(text=str(shown)))
    book = opendocument.OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet)
    book.save(path)


@pytest.fixture(params=[xlsx, ods])
def workbook(request, tmp_path):
    """A cell may be given as its value, its format and what that shows."""

    def read(*rows, merges=(), hidden_rows=(), hidden_columns=()):
        path = tmp_path / f"roster.{request.param.__name__}"
        request.param(path, rows, merges, hidden_rows, hidden_columns)
        return load(path)

    return read


def test_a_merged_cell_is_in_every_row_that_it_covers(workbook):
    loaded = workbook(HEADER, KIRA, GUARD, ["Guard B"], merges=["B3:B4", "C3:C4", "D3:D4", "E3:E4"])
    assert state(loaded) == state(encounter(armed(*KIRA), armed(*GUARD), armed("Guard B", *GUARD[1:])))
    assert loaded.warnings == []


def test_a_merged_cell_is_in_every_column_that_it_covers(workbook):
    (doc,) = workbook(["Name", "STR", "STA"], ["Doc", 2], merges=["B2:C2"]).fight.combatants
    assert (doc.strength, doc.stamina) == (2, 2)


def test_a_name_merged_over_rows_is_one_combatant_with_a_weapon_from_each(workbook):
    loaded = workbook(HEADER, KIRA, PISTOL, GUARD, merges=["A2:A3", "B2:B3", "C2:C3"])
    assert state(loaded) == both("Blaster Pistol", 4)


def test_a_row_merged_to_twice_its_height_is_one_row(workbook):
    assert state(workbook(HEADER, KIRA, [None], GUARD, merges=[f"{c}2:{c}3" for c in "ABCDE"])) == both()


def test_rows_under_one_name_may_not_disagree(workbook):
    said = fault(workbook, HEADER, KIRA, [None, "squad", 1], merges=["A2:A3"])
    assert "line 3, Kira, AGI: One name covers rows that differ" in said


def test_merged_titles_and_captions_are_no_combatants(workbook):
    loaded = workbook(["Night 4"], HEADER, KIRA, ["The patrol"], GUARD, merges=["A1:E1", "A4:E4"])
    assert state(loaded) == both()
    assert "'The patrol' is merged across columns" in loaded.warnings[0]


def test_headings_may_be_grouped_under_merged_ones(workbook):
    groups = ["Name", "Side", "AGI", "Weapon 1", None, "Weapon 2"]
    headings = [None, None, None, "Name", "Attack", "Name", "Attack"]
    merges = ["A1:A2", "B1:B2", "C1:C2", "D1:E1", "F1:G1"]
    loaded = workbook(groups, headings, [*KIRA, "Blaster Pistol", 4], GUARD, merges=merges)
    assert state(loaded) == both("Blaster Pistol", 4)


def test_what_is_hidden_is_left_out_and_named(workbook):
    rows = [*HEADER, "STA"], [*KIRA, 9], ["Old", "squad"], GUARD
    loaded = workbook(*rows, hidden_rows=[3], hidden_columns=[6])
    assert state(loaded) == both()
    assert loaded.warnings[0].endswith("was not read: row 3 and the column 'STA'.")


def test_a_hidden_sheet_gives_way_to_a_visible_one(tmp_path):
    xlsx(path := tmp_path / "roster.xlsx", [HEADER, KIRA, GUARD], (), (), ())
    book = openpyxl.load_workbook(path)
    old = book.create_sheet("Last week", 0)
    old.sheet_state = "hidden"
    for row in ([*HEADER, "STA"], ["Old"]):
        old.append(row)
    book.active = 1
    book.save(path)
    assert state(load(path)) == both()


def test_a_number_is_read_as_its_format_shows_it(workbook):
    (who,) = workbook(
        ["Name", "Morale", "Initiative", "STR", "AGI", "Speed"],
        [(7, "000", "007"), (1, "0%", "100%"), (3, "+0;-0;0", "+3"), (2.5, "0", "3"), (-0.2, "0", "0"), 7.5],
    ).fight.combatants
    assert (who.name, who.morale, who.strength, who.agility, who.speed) == ("007", 100, 3, 0, 7.5)
    assert (who.has_initiative, who.extra_initiative) == (False, 3)


def test_a_merge_that_covers_the_whole_sheet_costs_nothing(tmp_path):
    ods(path := tmp_path / "roster.ods", [HEADER, KIRA, [*GUARD, None]], ["F3:XFD1000000"], (), ())
    assert state(load(path)) == both()


@pytest.mark.parametrize(
    "rof", [datetime.date(2026, 3, 1), "01-Mar", "3-Jan", "Mar-01", "3/1/2026", "01. Mrz"]
)
def test_a_rate_of_fire_that_became_a_date_is_called_one(tmp_path, rof):
    xlsx(tmp_path / "r.xlsx", [["Name", "Weapon", "ROF"], ["Vex", "FEN 603", rof]], (), (), ())
    document = document_from({"system": "sla", "roster": "r.xlsx"}, folder=tmp_path)
    assert "is a date, which a spreadsheet makes of an entry such as 3/1" in fault(sla.load, document)


def test_a_range_that_became_a_date_is_not_read_as_one_of_2_km(roster):
    assert "is a date" in fault(roster, "Name,Weapon,Range\nKira,Blaster Rifle,10/20/1940\n")


WITH_A_PISTOL = "\nKira,squad,3,Blaster Rifle,6,Blaster Pistol,4\nGuard,patrol,2,Blaster Rifle,5,,\n"
TURNED = """Side,squad,patrol
AGI,3,2
Weapon,Blaster Rifle,Blaster Rifle
Attack,6,5
Weapon,Blaster Pistol
Attack,4"""


@pytest.mark.parametrize(
    "written",
    [
        "Name,Side,AGI,Weapon,Attack,Weapon,Attack" + WITH_A_PISTOL,
        "Name,Side,AGI,Weapon 1,Attack,Weapon #2,Attack" + WITH_A_PISTOL,
        "Name,Side,AGI,Primary Weapon,Attack,Secondary Weapon,Secondary Attack" + WITH_A_PISTOL,
        "Name,Side,AGI,Primary,Primary Attack,Sidearm,Attack" + WITH_A_PISTOL,
        "Name,Side,AGI,Ranged Weapon,Attack,Backup Weapon,Backup Attack" + WITH_A_PISTOL,
        ",Side,AGI,Weapon,Attack,Weapon 2,Attack 2" + WITH_A_PISTOL,
        "Name,Side,AGI,Weapon,Attack\nKira,squad,3,Blaster Rifle,6\n,,,Blaster Pistol,4\n"
        "Guard,patrol,2,Blaster Rifle,5",
        "Name,Kira,Guard\n" + TURNED,
        ",Kira,Guard\n" + TURNED,
        "Name;\u201cKira\u201d;Guard\n" + TURNED.replace(",", ";"),
    ],
)
def test_ordinary_layouts_all_read_alike(roster, written):
    loaded = roster(written)
    assert (state(loaded), loaded.warnings) == (both("Blaster Pistol", 4), [])


def test_names_that_are_also_headings_do_not_turn_a_roster(roster):
    loaded = roster("Name,Side\nWill,a\nPilot,b\nX,b\n")
    assert [who.name for who in loaded.fight.combatants] == ["Will", "Pilot", "X"]


def test_a_fault_in_a_turned_roster_is_given_its_own_line(roster):
    assert "line 3, Doc, AGI: 'quick'" in fault(roster, "Name,Kira,Doc\nSide,a,b\nAGI,1,quick\n")


def test_a_column_for_a_weapon_that_has_no_name_is_not_read(roster):
    assert "'Melee Attack' is not a field" in roster("Name,Side,Melee Attack\nKira,a,4\nBo,b,3\n").warnings[0]


def test_a_column_of_signed_initiatives_holds_bonuses(roster):
    fight = roster("Name,AGI,Init\nA,1,+3\nB,1,-1\nC,1,0\nD,1,17\n").fight
    assert [who.has_initiative for who in fight.combatants] == [False, False, False, True]
    assert [who.agility + who.extra_initiative for who in fight.combatants[:3]] == [3, -1, 0]


def test_an_initiative_bonus_is_all_that_is_added_to_the_roll():
    kira = {"name": "Kira", "side": "a", "agi": 2, "traits": ["improved initiative 1"], "initiative": "+7"}
    fight = Scripted({"system": "sins", "combatants": [kira, {"name": "Bo", "initiative": -1}]}, dice=[10])
    assert (fight.state("Kira").initiative, fight.state("Bo").initiative) == (17, -1)


@pytest.mark.parametrize("dodge", [15, "+5"])
def test_dodge_and_parry_are_the_numbers_that_an_attack_must_reach(dodge):
    kira = one(agi=3, fgt=1, size="small", dodge=dodge, parry=12)
    assert 10 + kira.agility + kira.size_defense + kira.dodge_bonus == 15
    assert 10 + kira.fighting_ability + kira.size_defense + kira.parry_bonus == 12


@pytest.mark.parametrize(
    ("fields", "warning"),
    [({"dodge": 5}, "For 15, write +5"), ({"dodge": 15, "dodge_bonus": 1}, "no effect beside `dodge`")],
)
def test_a_doubtful_dodge_gets_a_warning(fields, warning):
    assert any(warning in said for said in encounter({"name": "Kira", **fields}).warnings)


@pytest.mark.parametrize("quotes", ["\u201c\u201d", "\u2018\u2019", "\u201e\u201c", "\u00ab\u00bb"])
def test_curly_quotes_around_a_value_are_not_part_of_it(quotes):
    written = "system: sins\ncombatants:\n- {name: Kira, side: <squad>, agi: <3>}\n- {name: Doc, side: squad}"
    fight = from_text(written.replace("<", quotes[0]).replace(">", quotes[1])).fight
    assert (fight.sides, fight.combatants[0].agility) == (["squad"], 3)


def test_curly_quotes_within_a_value_stay_and_those_that_yaml_cuts_are_refused():
    written = "system: sins\ncombatants:\n- {{name: Kira, notes: {}}}"
    said = "\u201cRun\u201d or \u201chide\u201d"
    assert from_text(written.format(said)).fight.combatants[0].notes == said
    assert "Retype them as plain ones" in fault(from_text, written.format("\u201cRun, hide\u201d"))
