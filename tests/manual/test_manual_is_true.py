"""The README and the manual, run and cross-checked."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from firefight.core import limits
from tests.kit import firefight, shell_commands

CHECKOUT = Path(__file__).parents[2]
PAGES = [CHECKOUT / "README.md", *sorted((CHECKOUT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/first-fight.md",
        "docs/maps.md",
        "docs/fog.md",
        "docs/missions.md",
        "docs/abilities.md",
        "docs/campaigns.md",
    ],
)
def test_the_examples_run_and_print_what_is_shown(page, tmp_path):
    """A YAML block that starts with a file's name is saved. In what is printed, `...` is any text."""
    ran = 0
    for kind, block in re.findall(r"^```(yaml|console)\n(.*?)^```", text_of(CHECKOUT / page), re.M | re.S):
        if kind == "yaml":
            (tmp_path / block.split()[1]).write_text(block, encoding="utf-8")
            continue
        for command, shown in re.findall(r"^\$ firefight (.*)\n((?:[^$].*\n)*)", block, re.M):
            result = firefight(*shlex.split(command), cwd=tmp_path)
            assert result.returncode == 0, (command, result.stderr)
            assert doctest.OutputChecker().check_output(
                shown.rstrip(), result.stdout.rstrip(), doctest.ELLIPSIS
            ), (command, result.stdout)
            ran += 1
    assert ran >= 3


def test_the_api_example_runs():
    result = doctest.testfile(str(CHECKOUT / "docs" / "api.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


@each_page
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(
        r"]\((?!http)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", text_of(page))
    ):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(linked), re.M)
            assert anchor in {
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            }


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in text_of(PAGES[0])] == []


@each_page
def test_every_command_and_flag_that_is_shown_exists(page):
    commands = shell_commands()
    for name, rest in re.findall(
        r"(?:^\$ |^|`)firefight ((?:campaign )?[a-z-]+)([^`\n]*)", text_of(page), re.M
    ):
        flags = {
            flag
            for parameter in commands[name].params
            for flag in (*parameter.opts, *parameter.secondary_opts)
        }
        assert set(re.findall(r" (--[a-z-]+)", rest)) <= flags | {"--help"}, name + rest


def test_every_command_has_an_example_in_its_help_and_all_but_play_take_json():
    for name, command in shell_commands().items():
        assert f"firefight {name}" in command.epilog
        assert any("--json" in parameter.opts for parameter in command.params) == (name != "play")


def test_every_limit_is_stated():
    stated = set(re.findall(r"\d[\d,]*\d|\d", text_of(CHECKOUT / "docs" / "limits.md")))
    assert [name for name, most in vars(limits).items() if name.isupper() and f"{most:,}" not in stated] == []
