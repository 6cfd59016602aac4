"""Follows the guides in Chromium, at a real table, and saves the pictures that they show.

python -m tests.manual.pictures             all of them
python -m tests.manual.pictures campaign    only those of the scenes named
"""

import io
import re
import shutil
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.kit import firefight
from tests.web.browsing import button, follow, row, settled, typed
from tests.web.conftest import BROWSERS, LAPTOP, OFFLINE, PHONE
from tests.web.drawing import Hand
from tests.web.kit import Seat, client, table_command

DOCS = Path(__file__).parents[2] / "docs"


class Table:
    def __init__(self, browser, http, home, folder):
        self.browser, self.http, self.home, self.folder = browser, http, home, folder

    def visit(self, address=None, viewport=LAPTOP):
        page = self.browser.new_page(viewport=viewport)
        page.goto(address or self.home)
        return page

    def start(self, encounter, seed):
        """Gives the GM's page and seat."""
        file = f"{Path(encounter).stem}.fight"
        firefight("new", encounter, file, "--seed", seed, "--force", cwd=self.folder)
        page = self.visit()
        with page.expect_navigation():
            page.locator(f'[data-file="{file}"]').click()
        return settled(page), Seat(self.http, page.url)

    def file_from(self, guide, name):
        text = (DOCS / "guides" / guide).read_text(encoding="utf-8")
        (self.folder / name).write_text(re.search(f"```yaml\n(# {name}\n.*?)```", text, re.S)[1], "utf-8")
        return name


def save(name, part):
    """In 256 colours, which is a third of the size and looks the same."""
    page = getattr(part, "page", part)
    page.mouse.move(0, 0)
    page.evaluate("document.querySelector('#toast').hidden = true")
    page.wait_for_timeout(600)  # for anything that fades
    picture = Image.open(io.BytesIO(part.screenshot())).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2).save(
        DOCS / "images" / f"{name}.png", optimize=True
    )


def forecast_shown(page):
    page.wait_for_timeout(2000)  # the last one stays up until the next is asked for
    expect(page.locator("#forecast .wins")).to_be_visible()
    expect(page.locator(".stale")).to_have_count(0)


def enter(box, keys):
    box.select_text()
    box.page.keyboard.type(keys)


def clear_shot(seat):
    """An enemy at whom the player who is up can shoot, from the second round on."""
    state = seat.view()["state"]
    up = next(one for one in state["combatants"] if one["name"] == state["turn"])
    for enemy in state["combatants"] if up["player"] and state["round"] > 1 else ():
        if enemy["side"] != up["side"] and not enemy["conditions"]:
            offers = seat.get("choices", target=enemy["name"]).json()["choices"]
            if any(
                one["command"].startswith("attack") and not (one["why_not"] or one.get("area"))
                for one in offers
            ):
                return enemy["name"]
    return None


def fight(table):
    page, seat = table.start("docking-bay", seed=3)
    while not (target := clear_shot(seat)):
        forecast_shown(page)  # each is a point of the trend
        seat.do("auto")
    forecast_shown(page)
    row(page, target).click()
    save("table", settled(page))

    player = seat.players(seat.view()["state"]["turn"])
    save(
        "phone",
        settled(table.visit(urlsplit(page.url)._replace(path=urlsplit(player.page).path).geturl(), PHONE)),
    )
    button(page, "Players").click()
    page.locator(".seats button").nth(1).click()
    save("links", page.locator("#fetched"))
    page.keyboard.press("Escape")
    button(page, "Copy post").click()
    expect(page.locator("#post .messages")).not_to_be_empty()
    save("post", page.locator("#post"))


def sla(table):
    page, _ = table.start("downtown", seed=1)
    row(page, "Ganger 1").click()
    settled(page).locator("#actions .attack > button").first.click()
    expect(page.locator("#log")).to_contain_text("will shoot")
    button(page, "Next").click()
    forecast_shown(page)
    save("sla", page)


def builder(table):
    page = table.visit(f"{table.home}/character/sins")
    enter(page.get_by_label("Name", exact=True).first, "Kira")
    enter(page.get_by_label("Add to Weapons"), "blaster rifle\n")
    page.keyboard.press("Control+s")
    expect(page.locator("#toast")).to_contain_text("Saved")

    page = table.visit(f"{table.home}/encounter/sins")
    search = page.get_by_label("Search the catalogue")
    enter(search, "kira\n")
    enter(search, "stormtrooper\n\n")
    enter(search, "thug\n")
    thug = page.locator("#combatants > *").last
    enter(thug.get_by_label("Name", exact=True).first, "Razor")
    thug.get_by_text("Sheet, from").click()
    enter(thug.get_by_label("Add to Weapons"), "gren\n")
    thug.get_by_text("Sheet, from").click()
    enter(search, "republic\n\n\n")
    enter(page.get_by_label("Side", exact=True).last, "party\n")
    search.fill("")
    forecast_shown(page)
    expect(page.locator("#forecast")).to_contain_text("Enemies")
    save("builder", page)


def drawing(table):
    page = table.visit(f"{table.home}/encounter/sins")
    button(page, "Map").click()
    page.wait_for_load_state("networkidle")
    hand = Hand(page)
    hand.press("r")
    for corners in ([0, 0], [36, 16]), ([8, 0], [22, 6]), ([8, 10], [22, 16]):
        hand.drag(*corners)
    for key, start, end, name in [
        ("c", [12, 6], [12, 8], "Crates"),
        ("h", [28, 6], [28, 10], "Console"),
        ("z", [3, 8], [6, 8], "Lift"),
        ("d", [22, 6], [22, 10], "Blast door"),
    ]:
        hand.press(key)
        hand.drag(start, end)
        hand.name(name)
    for spot, name in ([8, 3], "Store door"), ([15, 10], "Barracks door"):
        hand.click(spot)
        hand.name(name)
    hand.box("State").select_option("locked")
    hand.rest()
    page.get_by_label("Show it all (F)").click()
    save("drawing", page)


def mission(table):
    page, _ = table.start(table.file_from("mission.md", "vault.yaml"), seed=1)
    typed(page, "open vault door")
    forecast_shown(page)
    save("mission", page)


def talent(table):
    page = table.visit(f"{table.home}/character/sins")
    enter(page.get_by_label("Add to Special abilities"), "Low Blow\n")
    ability = page.locator(".item:has(> .record > .read-back)")
    enter(ability.get_by_label("Add to When"), "attacking\n")
    enter(ability.get_by_label("Add to The target is"), "prone\n")
    enter(ability.get_by_label("Add to Add"), "attack\n2\n")
    expect(ability).to_contain_text("if the target is prone, it has +2 attack")
    save("talent", ability)


def tune(table):
    page, _ = table.start("checkpoint", seed=5)
    forecast_shown(page)
    button(page, "Advise me").click()
    expect(button(page, "Do it").first).to_be_visible()
    save("advice", page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    button(page, "Find a plan").click()
    expect(page.locator("#planned")).to_contain_text("careless", ignore_case=True)
    save("plan", page.get_by_role("dialog"))


def campaign(table):
    page = table.visit()
    enter(page.get_by_label("A new campaign's title"), "The Outer Rim")
    with page.expect_navigation():
        button(page, "Start a campaign").click()
    for name, gun in ("Kira", "Blaster Pistol"), ("Doc", "Blaster Carbine"):
        follow(page, "Make a character")
        enter(page.get_by_label("Name", exact=True).first, name)
        enter(page.get_by_label("Add to Weapons"), f"{gun}\n")
        button(page, "Save to the party").click()
    for title in ("The vault", "The gate"):
        follow(page, "Build an encounter")
        enter(page.get_by_label("Title"), title)
        enter(page.get_by_label("Search the catalogue"), "stormtrooper\n")
        button(page, "Save").click()
        expect(page.locator("#toast")).to_contain_text("Saved")
        follow(page, "The Outer Rim")
    with page.expect_navigation():
        button(page, "Start The gate").click()
    Seat(table.http, page.url).do("set kira injuries 3", "set stormtrooper dead")
    follow(page, "Write back…")
    page.get_by_label("Blaster Rifle").first.select_option("Kira")
    expect(page.get_by_label("The sheets")).to_contain_text("gains")
    button(page, "Write it back").click()
    expect(page.locator("#toast")).to_contain_text("written back")
    save("campaign", page)


SCENES = {scene.__name__: scene for scene in (fight, sla, builder, drawing, mission, talent, tune, campaign)}


def main(names):
    expect.set_options(timeout=120_000)  # the first forecast compiles the rules
    with (
        tempfile.TemporaryDirectory() as folder,
        table_command("--folder", folder, "--port", 0, "--address", "https://games.example") as (_, links),
        sync_playwright() as playwright,
        client() as http,
    ):
        chromium = next(filter(None, map(shutil.which, BROWSERS)))
        for name in names or SCENES:
            with playwright.chromium.launch(executable_path=chromium, args=OFFLINE) as browser:
                SCENES[name](Table(browser, http, links["local"], Path(folder)))


if __name__ == "__main__":
    main(sys.argv[1:])
