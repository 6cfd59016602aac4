"""The built wheel, away from the checkout, in a read-only folder with an awkward name."""

import ast
import json
import os
import re
import stat
import subprocess
import sys
import tomllib
import urllib.parse
import urllib.request
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from tests.kit import firefight

CHECKOUT = Path(__file__).parents[2]
# These come with a declared dependency that cannot work without them.
BROUGHT_ALONG = {"aiohttp", "markupsafe", "pydantic-core", "starlette"}


def snapshot(folder):
    return sorted((path, path.stat().st_mtime_ns) for path in folder.rglob("*"))


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The environment in which `firefight` is the wheel's. Nothing may write to its folder."""
    root = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", root], cwd=CHECKOUT, check=True
    )
    site = root / "Program Files é"
    with zipfile.ZipFile(next(root.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    for path in site.rglob("*"):
        path.chmod(path.stat().st_mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))
    before = snapshot(site)
    environment = {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}
    where = [sys.executable, "-c", "import firefight, json; print(json.dumps(firefight.__file__))"]
    found = subprocess.run(where, env=os.environ | environment, capture_output=True, check=True)
    assert Path(json.loads(found.stdout)).is_relative_to(site)
    yield environment
    assert snapshot(site) == before  # root could write there, so this is what shows that nothing tried
    for path in site.rglob("*"):
        path.chmod(path.stat().st_mode | stat.S_IWUSR)


@pytest.mark.parametrize("demo", ["checkpoint", "downtown"])
def test_a_demo_plays_to_its_end(installed, tmp_path, demo):
    assert (
        "The fight is over"
        in firefight("play", demo, "--seed", 1, cwd=tmp_path, env=installed, stdin="auto all\n").stdout
    )


def test_a_simulation_runs_and_writes_its_report(installed, tmp_path):
    arguments = (
        "simulate",
        "checkpoint",
        "--fights",
        20,
        "--engine",
        "python",
        "--report",
        "r.html",
        "--json",
    )
    assert firefight(*arguments, cwd=tmp_path, env=installed).json["fights"] == 20
    assert "<svg" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_the_manual_and_the_dice_grammar_come_with_it(installed, tmp_path):
    assert firefight("rules", "grapple", "--json", cwd=tmp_path, env=installed).json["passages"]
    assert (
        firefight("roll", "2d10+3", "--dice", "4,7", "--json", cwd=tmp_path, env=installed).json["total"]
        == 14
    )


def test_the_web_table_serves_its_page_its_assets_and_the_manual(installed, tmp_path):
    command = [
        sys.executable,
        "-m",
        "firefight",
        "table",
        "checkpoint",
        "--port",
        "0",
        "--no-browser",
        "--json",
    ]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(
        command, cwd=tmp_path, env=os.environ | installed, stdout=subprocess.PIPE
    ) as server:
        try:
            link = json.loads(server.stdout.readline())["gm"]
            page = opener.open(link).read().decode()
            stylesheet = re.search(r'href="([^"]+\.css[^"]*)"', page)[1]
            assert "Checkpoint" in page
            assert opener.open(urllib.parse.urljoin(link, stylesheet)).status == 200
            guide = urllib.parse.urljoin(link, re.search(r'href="(/manual/[^"]+)"', page)[1])
            picture = re.search(r'<img src="([^"]+\.png)"', opener.open(guide).read().decode())[1]
            assert opener.open(urllib.parse.urljoin(guide, picture)).read(4) == b"\x89PNG"
        finally:
            server.terminate()


def test_everything_that_the_source_imports_is_a_declared_dependency():
    def spelled(name):
        return re.sub(r"[-_.]+", "-", name).lower()

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = [*project["dependencies"], *project["optional-dependencies"]["discord"]]
    declared = {spelled(re.match(r"[\w.-]+", line)[0]) for line in lines} | BROUGHT_ALONG
    imported = set()
    for source in (CHECKOUT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = (
                    [node.module] if isinstance(node, ast.ImportFrom) else [one.name for one in node.names]
                )
                imported |= {name.partition(".")[0] for name in names}
    providers = packages_distributions()
    for module in imported - sys.stdlib_module_names - {"firefight"}:
        assert declared & set(map(spelled, providers[module])), module


def test_version_and_shell_completion():
    assert re.fullmatch(r"firefight \d+\.\d+\.\d+\n", firefight("--version").stdout)
    typed = {"_FIREFIGHT_COMPLETE": "complete_bash", "COMP_WORDS": "firefight sim", "COMP_CWORD": "1"}
    assert firefight(env=typed).stdout.split() == ["simulate"]
