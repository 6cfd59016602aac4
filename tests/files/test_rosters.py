"""Combatants from spreadsheets, as spreadsheets save them."""

import zipfile

import openpyxl
import pytest
from odf import opendocument, table, text

from firefight.games.sins import sheets
from firefight.loading.documents import document_from
from tests.files.reading import encounter, fault, load, problems, state

ROWS = [
    ["Name", "Side", "Count", "AGI", "Speed", "Minion", "Weapon", "Attack"],
    ["Zoë", "crew", 1, -1, 7.5, False, "Blaster Pistol", 4],
    ["No", "locals", 2, 2, None, True, "Blaster Rifle", 3],
]
CSV = """\
Name,Side,Count,AGI,Speed,Minion,Weapon,Attack
Zoë,crew,1,-1,7.5,no,Blaster Pistol,4
No,locals,2,2,,yes,Blaster Rifle,3
"""


@pytest.fixture
def expected():
    pistol, rifle = {"name": "Blaster Pistol", "attack": 4}, {"name": "Blaster Rifle", "attack": 3}
    return state(
        encounter(
            {"name": "Zoë", "side": "crew", "agi": -1, "speed": 7.5, "weapons": [pistol]},
            {"name": "No", "side": "locals", "count": 2, "agi": 2, "minion": True, "weapons": [rifle]},
        )
    )


def workbook(folder, rows, **cells):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for cell, value in cells.items():
        book.active[cell] = value
    book.save(folder / "roster.xlsx")
    return folder / "roster.xlsx"


@pytest.mark.parametrize(
    "written",
    [
        CSV,
        CSV.replace(",", "\t"),
        CSV.replace(",", ";").replace("7.5", "7,5"),
        CSV.replace("7.5", '"7,5"'),
        CSV.replace(",", " , ").replace("Zoë", '"Zoë"'),
        "sep=;\n" + CSV.replace(",", ";"),
        "Night 4, the cantina\n\n" + CSV,
        CSV.replace("\n", ",,\r\n,,,,\r\n"),
        CSV.replace("AGI", "agility ").replace("Speed", "Speed (m)").replace(",,", ",-,"),
        f"```csv\n{CSV}```\n",
        CSV + "Total,,3,1,7.5,,,7\n",
    ],
)
def test_a_text_roster_reads_as_the_same_lines_of_yaml_would(roster, expected, written):
    assert state(roster(written)) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_roster_may_be_in_any_usual_encoding(roster, expected, encoding):
    assert state(roster(CSV, encoding)) == expected


def test_an_xlsx_roster_may_have_a_title_and_empty_rows(tmp_path, expected):
    assert state(load(workbook(tmp_path, [["The cantina"], [], *ROWS[:2], [], ROWS[2]]))) == expected


def test_an_ods_roster_is_read_although_it_is_padded_to_the_sheets_edge(tmp_path, expected):
    sheet = table.Table(name="Roster")
    for line in CSV.splitlines():
        row = table.TableRow()
        for value in line.split(","):
            cell = table.TableCell(valuetype="string")
            cell.addElement(text.P(text=value))
            row.addElement(cell)
        row.addElement(table.TableCell(numbercolumnsrepeated=1000))
        sheet.addElement(row)
    padding = table.TableRow(numberrowsrepeated=1_000_000)
    padding.addElement(table.TableCell(numbercolumnsrepeated=1008))
    sheet.addElement(padding)
    book = opendocument.OpenDocumentSpreadsheet()
    book.spreadsheet.addElement(sheet)
    book.save(tmp_path / "roster.ods")
    assert state(load(tmp_path / "roster.ods")) == expected


def test_columns_give_skills_positions_and_further_weapons(roster):
    (doc,) = roster(
        "Name,X,Y,Treatment,Skill: Lore,Skills,Weapon,Weapon 2,Attack 2,Weapon 2 Uses\n"
        'Doc,-3,4,9,2,"pilot 1, stealth 5",Blaster Pistol,Grenade,5,1\n'
    ).fight.combatants
    assert (doc.x, doc.y) == (-3, 4)
    assert (doc.skills.treatment, doc.skills.stealth, doc.skills.others) == (9, 5, {"lore": 2})
    assert [(w.name, w.attack, w.uses) for w in doc.weapons] == [("Blaster Pistol", 0, -1), ("Grenade", 5, 1)]


def test_columns_that_change_no_numbers_are_named_in_warnings(roster):
    loaded = roster("Name,Side,Notes,Played by\nDoc,a,Owes money,Sam\nThug,b,,\n")
    assert loaded.fight.combatants[0].notes == "Owes money"
    assert ["'Played by'" in loaded.warnings[0], "'Notes'" in loaded.warnings[1]] == [True, True]


def test_the_roster_is_found_among_other_sheets_and_they_are_named(tmp_path, expected):
    book = openpyxl.load_workbook(workbook(tmp_path, ROWS))
    book.create_sheet("Loot", 0).append(["Name", "Credits"])
    book.save(tmp_path / "roster.xlsx")
    loaded = load(tmp_path / "roster.xlsx")
    assert state(loaded) == expected
    assert "not 'Loot'" in loaded.warnings[0]


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("Name,Agilty\nDoc,1\n", "line 1, Agilty: There is no field 'Agilty'. Did you mean agility?"),
        ("Name,AGI,Agility\nDoc,1,2\n", "Two columns give"),
        ("Title\n\nName,AGI\nDoc,quick\n", "line 4, Doc, AGI: 'quick' is not a whole number"),
        ("Name,Speed\nDoc,7,5\n", "'5' lies past the last heading"),
        ("Name;Speed\nDoc;1.500\n", "could mark thousands or decimals"),
        ('Name,AGI\n"Doc,1\nNix,2\n', "line 2: This row cannot be read"),
        ("Name,AGI\n", "no combatants under the headings"),
        ("Doc,1\n", "must be headed Name"),
    ],
)
def test_a_bad_roster_says_what_is_wrong_and_where(roster, written, message):
    assert message in fault(roster, written)


@pytest.mark.parametrize("cell", ["#DIV/0!", "=1+1"])
def test_a_cell_without_a_value_to_show_is_not_taken_for_zero(tmp_path, cell):
    (problem,) = problems(load, workbook(tmp_path, ROWS, D2=cell))
    assert (problem.place.line, problem.place.subject, problem.place.field) == (2, "Zoë", "AGI")


def test_a_damaged_workbook_is_named_as_such(tmp_path):
    path = workbook(tmp_path, ROWS)
    path.write_bytes(path.read_bytes()[:900])
    assert "damaged" in fault(load, path)


def test_one_far_cell_is_refused_before_the_sheet_is_laid_out(tmp_path):
    assert "spans more than" in fault(load, workbook(tmp_path, ROWS, XFD1048576="stray"))


def test_a_workbook_that_unpacks_to_too_much_is_refused(tmp_path):
    with zipfile.ZipFile(workbook(tmp_path, ROWS), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(21_000_000))
    assert "unpacks to more than" in fault(load, tmp_path / "roster.xlsx")


def test_a_roster_has_a_limit_on_rows_and_on_columns(roster):
    assert "at most 500 combatants" in fault(roster, "Name\n" + "Guard\n" * 501)
    assert "at most 200 columns" in fault(roster, "Name" + ",x" * 200 + "\nDoc\n")


@pytest.mark.parametrize("nothing", ["-", "--", "\N{EM DASH}", "n/a", "N/A"])
def test_a_cell_that_says_nothing_leaves_its_field_out(roster, nothing):
    filled = roster(f"Name,Side,Alias,Template,Notes,AGI,Weapon\nKira{f',{nothing}' * 6}\n")
    assert state(filled) == state(encounter({"name": "Kira"}))


def test_none_is_no_alias_and_takes_away_what_a_template_gives(roster):
    written = "Name,Template,Alias,Armor,Weapon,Weapon 2,Conditions,Skills\n"
    written += "Bare,Stormtrooper,None,None,None,None,none,none\nArmed,None,,,Vibroblade,None,,\n"
    bare, armed = roster(written).fight.combatants
    assert (bare.alias, bare.armor, bare.weapons) == ("", 0, [])
    assert [weapon.name for weapon in armed.weapons] == ["Vibroblade"]


@pytest.mark.parametrize("heading", ["Character", "Character name", "Combatant"])
def test_headings_as_people_word_them(roster, heading):
    (spy,) = roster(f"{heading},Hidden?,Morale\nSpy,yes,50%\n").fight.combatants
    assert (spy.name, spy.hidden, spy.morale) == ("Spy", True, 50)


def test_a_column_that_numbers_the_rows_makes_no_copies(roster):
    assert "line 1, Number: This could count copies" in fault(roster, "Number,Name\n1,Kira\n2,Doc\n")
    assert len(roster("Number,Name\n3,Thug\n1,Boss\n").fight.combatants) == 4


def test_a_caption_does_not_become_a_combatant_unremarked(roster):
    warnings = roster("Name,AGI\nKira,3\n* as of last week,\nDoc,-\n").warnings
    (caption,) = (warning for warning in warnings if "only a name" in warning)
    assert "line 3, * as of last week" in caption


def test_the_sides_of_a_roster_that_cannot_be_read_are_not_called_empty(tmp_path):
    written = {"system": "sins", "roster": "gone.csv", "sides": {"gang": {"morale": 50}}}
    document = document_from(written | {"combatants": [{"name": "Kira"}]}, folder=tmp_path)
    assert "There is no file" in fault(sheets.load, document)
