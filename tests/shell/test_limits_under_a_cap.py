"""Input far past each limit, given to a process that is killed if it grows or works for long."""

import subprocess
import sys
import zipfile

import pytest

from tests.campaigns.kit import Played
from tests.map_files.kit import png, scene, uvtt
from tests.map_files.test_refusals import claiming

resource = pytest.importorskip("resource", reason="the caps need POSIX")

# A refusal takes a second or two. The cap on time only has to stop work that would never end.
MEMORY, PROCESSOR_SECONDS = 700 * 2**20, 120
START = "system: sins\ncombatants:\n  - {name: A, side: a}\n"
LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 9)}]\n" for level in range(1, 13)
)


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (PROCESSOR_SECONDS, PROCESSOR_SECONDS))


def refusal(*arguments):
    command = [sys.executable, "-m", "firefight", *map(str, arguments)]
    result = subprocess.run(command, preexec_fn=cap, capture_output=True, text=True, timeout=300)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False), result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (START + "#" * 20_000_000, "500,000"),
        (START + "title: " + "[" * 20_000 + "]" * 20_000, " 20 "),
        (START + LAUGHS, "100,000"),
        (START + "  - {name: B, side: b, count: 9999}\n", "500"),
        (START + f"  - {{name: B, side: b, armor: {'9' * 25}}}\n", "10,000"),
    ],
    ids=["size", "nesting", "aliases", "combatants", "a number"],
)
def test_an_encounter_past_a_limit(tmp_path, text, limit):
    (tmp_path / "e.yaml").write_text(text, encoding="utf-8")
    assert limit in refusal("check", tmp_path / "e.yaml").replace(str(tmp_path), "")


def test_a_spreadsheet_that_unpacks_to_more_than_the_memory_allowed(tmp_path):
    with (
        zipfile.ZipFile(tmp_path / "r.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as workbook,
        workbook.open("xl/worksheets/sheet1.xml", "w") as sheet,
    ):
        for _ in range(MEMORY // 2**20):
            sheet.write(bytes(2**20))
    (tmp_path / "e.yaml").write_text("system: sins\nroster: r.xlsx\n", encoding="utf-8")
    assert "20,000,000" in refusal("check", tmp_path / "e.yaml")


def tiled(tiles):
    stretched = {"width": 4000, "height": 4000, "rotation": 7, "texture": {"src": "inn.png"}}
    return scene(width=4000, height=4000, tiles=[stretched | {"width": 9}, *[stretched] * tiles])


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (lambda: uvtt(line_of_sight="@").replace(b'"@"', b"[" + b"[]," * 20_000_000 + b"[]]"), "100,000"),
        (lambda: claiming(20_000, 20_000), "170,000,000"),
        (lambda: tiled(5_000), "500 tiles"),
        (lambda: tiled(490), "340,000,000"),
    ],
    ids=["walls", "pixels", "tiles", "stretched tiles"],
)
def test_a_map_past_a_limit(tmp_path, content, limit):
    (tmp_path / "inn.png").write_bytes(png())
    (tmp_path / "m.json").write_bytes(content())
    (tmp_path / "e.yaml").write_text(START + "map: {file: m.json}\n", encoding="utf-8")
    assert limit in refusal("check", tmp_path / "e.yaml")


def test_a_campaign_past_a_limit(tmp_path):
    with (
        Played.of(tmp_path / "rim", "sins") as campaign,
        (video := tmp_path / "video.mp4").open("wb") as file,
    ):
        file.truncate(3_000_000_000)  # which takes no room
    assert "100,000,000" in refusal("campaign", "add", campaign.folder, video)
    video.rename(campaign.folder / video.name)
    packed = tmp_path / "a.campaign"
    assert "video.mp4" in refusal("campaign", "pack", campaign.folder, packed)
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("campaign.db", "")
        archive.filelist[0].file_size = 3_000_000_000
    assert "2,000,000,000" in refusal("campaign", "unpack", packed, tmp_path / "there")


@pytest.mark.parametrize(
    ("dice", "limit"),
    [("99999d100000", "1,000"), ("(" * 200 + "1" + ")" * 200, "20")],
    ids=["dice", "brackets"],
)
def test_a_roll_past_a_limit(dice, limit):
    assert limit in refusal("roll", dice)
