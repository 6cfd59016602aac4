"""The README and the manual, run and cross-checked."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.kit import firefight, shell_commands
from tests.sins.kit import standoff

CHECKOUT = Path(__file__).parents[2]
DOCS = CHECKOUT / "docs"
PAGES = [CHECKOUT / "README.md", *sorted(DOCS.rglob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(CHECKOUT).as_posix())


def links_in(page):
    """The file and the anchor of each."""
    found = re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", text_of(page)))
    return [((page.parent / target).resolve() if target else page, anchor) for target, anchor in found]


@each_of([page for page in PAGES if "```console\n$ " in text_of(page)])
def test_the_examples_run_and_print_what_is_shown(page, tmp_path):
    """A YAML block that starts with a file's name is saved. `...`, or no output, stands for any text."""
    ran = 0
    for kind, block in re.findall(r"^```(yaml|console)\n(.*?)^```", text_of(page), re.M | re.S):
        if kind == "yaml":
            if named := re.match(r"# (\S+\.yaml)\n", block):
                (tmp_path / named[1]).write_text(block, encoding="utf-8")
            continue
        for command, shown in re.findall(r"^\$ firefight (.*)\n((?:[^$].*\n)*)", block, re.M):
            result = firefight(*shlex.split(command), cwd=tmp_path, cold=page == PAGES[0])
            assert result.returncode == 0, (command, result.stderr)
            assert doctest.OutputChecker().check_output(
                shown.rstrip() or "...", result.stdout.rstrip(), doctest.ELLIPSIS
            ), (command, result.stdout)
            ran += 1
    assert ran


def test_the_api_example_runs():
    result = doctest.testfile(str(DOCS / "programming" / "api.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 5) == (0, True)


def test_the_example_of_a_new_action_runs():
    module = {}
    exec(re.search(r"```python\n(.*?)```", text_of(DOCS / "programming/extending.md"), re.S)[1], module)
    call = standoff(metres=5, attacker={"skills": {"intimidation": 10}}).fight.trial_call()
    target = call.find("Target")
    module["FAMILY"][0].run(call, target=target)
    assert "Target is Vulnerable" in " ".join(call.viewer.read(call.table.lines))


@each_of(PAGES)
def test_every_link_leads_somewhere(page):
    for linked, anchor in links_in(page):
        assert linked.exists(), linked
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(linked), re.M)
            assert anchor in {
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            }, (linked.name, anchor)


def test_the_contents_lead_to_every_page():
    contents = [page for page in PAGES if page.name == "README.md"]
    listed = {linked for page in contents for linked, _ in links_in(page)}
    assert set(PAGES) - {*contents, *listed} == set()


def test_it_stays_short():
    """To make room, leave a detail to the help or the error message that a GM meets when it matters."""
    assert sum(len(text_of(page).split()) for page in PAGES) <= 25_000


def test_every_page_that_the_code_names_exists():
    code = [path for folder in ("src", "tests", "benchmarks") for path in (CHECKOUT / folder).rglob("*.py")]
    named = {name for path in code for name in re.findall(r"docs/[a-z/-]+\.md", text_of(path))}
    assert [name for name in named if not (CHECKOUT / name).exists()] == []


@each_of(PAGES)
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
