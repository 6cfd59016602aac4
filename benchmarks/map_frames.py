"""Frame times of the table's map in Chromium, on open ground and among many walls.

Run it from the repository's root: python benchmarks/map_frames.py
"""

import json
import math
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

FRAMES = 90
ROOM = 6  # metres
# Each frame sends the next event of a gesture, and notes how long the last one took.
GESTURE = """async ([kind, frames]) => {
  const svg = document.querySelector("#ground");
  const held = kind === "drag" ? svg.querySelector(".piece.up .shape") : svg;
  const box = held.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const point = (type, across, down) => svg.dispatchEvent(new PointerEvent(type, {
    clientX: x + across, clientY: y + down, pointerId: 1, pointerType: "mouse", isPrimary: true,
    button: kind === "pan" ? 1 : 0,
  }));
  const frame = () => new Promise(requestAnimationFrame);
  if (kind !== "zoom") point("pointerdown", 0, 0);
  const times = [await frame()];
  for (let n = 1; n <= frames; n++) {
    const wheel = { clientX: x, clientY: y, deltaY: n < frames / 2 ? -15 : 15, cancelable: true };
    if (kind === "zoom") svg.dispatchEvent(new WheelEvent("wheel", wheel));
    else point("pointermove", 150 * Math.sin(n / 15), -100 * Math.sin(n / 10));
    times.push(await frame());
  }
  point("pointercancel", 0, 0);
  return times.slice(1).map((time, n) => time - times[n]);
}"""


def rooms(segments: int) -> dict[str, object]:
    """A square of rooms with gaps in their walls, four segments to a room, as a Universal VTT file."""
    across = math.ceil(math.sqrt(segments / 4))
    corners = [(ROOM * column, ROOM * row) for column in range(across) for row in range(across)]
    walls = [
        wall
        for x, y in corners
        for wall in ([[x + 2, y], [x, y], [x, y + 2]], [[x + 2, y + 5], [x + 5, y + 5], [x + 5, y + 2]])
    ]
    size = {"x": ROOM * across, "y": ROOM * across}
    return {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": size, "pixels_per_grid": 10},
        "line_of_sight": [[{"x": x, "y": y} for x, y in wall] for wall in walls],
    }


def encounter(has_walls: bool) -> dict[str, object]:
    combatants = [
        {"name": f"Fighter {n}", "side": "ab"[n % 2], "player": n == 0, "at": [3 + ROOM * n, 3]}
        | {"initiative": 20 - n}
        for n in range(8)
    ]
    terrain = {"map": {"file": "rooms.uvtt", "square": 1, "fog": False}} if has_walls else {}
    return {"system": "sins", "combatants": combatants, **terrain}


def processor_seconds(browser: Browser) -> float:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return float(sum(process["cpuTime"] for process in processes))


def frame_times(browser: Browser, page: Page, gesture: str) -> str:
    before = processor_seconds(browser)
    times = page.evaluate(GESTURE, [gesture, FRAMES])
    work = 1000 * (processor_seconds(browser) - before) / FRAMES
    return (
        f"{gesture} {statistics.median(times):.0f} / {statistics.quantiles(times, n=20)[-1]:.0f} / {work:.0f}"
    )


def measure(browser: Browser, segments: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rooms.yaml"
        path.write_text(json.dumps(encounter(segments > 0)), encoding="utf-8")
        path.with_suffix(".uvtt").write_text(json.dumps(rooms(segments)), encoding="utf-8")
        Image.effect_noise((2000, 2000), 20).save(path.with_suffix(".jpg"))
        command = ["firefight", "table", str(path), "--folder", folder, "--no-browser", "--json"]
        with subprocess.Popen([sys.executable, "-m", *command], stdout=subprocess.PIPE) as table:
            try:
                assert table.stdout
                api = json.loads(table.stdout.readline())["gm"].replace("/table/", "/api/")
                # As a player, since a GM's page starts a forecast, which would compete for the processor.
                address = httpx.get(f"{api}/links", trust_env=False).json()["personal"]["Fighter 0"]
                page, start = browser.new_page(viewport={"width": 1440, "height": 900}), time.perf_counter()
                page.goto(address)
                page.wait_for_selector(".piece")
                opening = f"opens in {time.perf_counter() - start:.1f} s"
                times = [frame_times(browser, page, gesture) for gesture in ("drag", "pan", "zoom")]
                page.close()
            finally:
                table.terminate()
    return ", ".join([opening, *times])


def main() -> None:
    print(
        "Milliseconds a frame: the median (17 at best) / the 95th percentile / the browser's processor time."
    )
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for segments in (0, 600, 10_000):
            print(f"{segments:>6,} segments: {measure(browser, segments)}", flush=True)


if __name__ == "__main__":
    main()
