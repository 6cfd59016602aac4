"""Names and notes stay text in every format. A real Markdown parser is the judge of its two."""

import html
import re
import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from firefight.posts.layout import Block, messages
from firefight.posts.markup import MARKUPS
from firefight.posts.post import write_post
from tests.sins.kit import standoff

NAMES = [
    *("Rex\\", "*Ace*", "@everyone", "[/b]", "<b>", "[red]", "<@123456>", "__init__", "~~Gone~~", "||Who||"),
    *("`Tick`", "# One", "1. First", "- Dash", "> Quote", "[a](b)", "&lt;", ":skull:", "[Private to GM]"),
]
OWN_TAGS = {"bbcode": r"\[/?[bu]\]", "rpol": r"</?(b|u|orange)>"}


def as_read(post, format):
    """What a reader would take the post to say."""
    if format in ("markdown", "discord"):
        page = MarkdownIt("commonmark").enable(["strikethrough", "table"]).render(post)
        assert set(re.findall(r"</?(\w+)", page)) <= {"h2", "h3", "ul", "li", "p", "strong"}
        post = html.unescape(re.sub(r"<[^>]*>", "", page))
    elif format in OWN_TAGS:
        post = re.sub(OWN_TAGS[format], "", post)
        assert not re.search(r"[<>]|\[\D", post)
    return unicodedata.normalize("NFKC", post).replace("\N{ZERO WIDTH SPACE}", "")


@pytest.mark.parametrize("name", NAMES)
def test_a_name_looks_the_same_in_every_format_and_pings_nobody(name):
    fight = standoff(attacker={"name": name, "player": True})
    fight.do("attack Target", dice=[2])
    fight.do(f"note {name} says {name}")
    for format in MARKUPS:
        (post,) = write_post(fight.fight, format).messages
        read = as_read(post, format).splitlines()
        assert f"{name} shoots Target: d20 [2 entered], miss." in read
        assert f"{name} says {name}" in read
        assert read[-1] == f"{name} is up (Move)."
        assert not re.search(r"@[\w&!]|:skull:|&lt;", post)


@pytest.mark.parametrize(
    ("format", "line"),
    [
        ("markdown", r"**Rex\\ is up (Standard, Move).**"),
        ("discord", r"**Rex\\ is up (Standard, Move).**"),
        ("bbcode", r"[b]Rex\ is up (Standard, Move).[/b]"),
        ("rpol", r"<b>Rex\ is up (Standard, Move).</b>"),
    ],
)
def test_whoever_is_up_is_in_bold(format, line):
    fight = standoff(attacker={"name": "Rex\\", "player": True})
    assert write_post(fight.fight, format).messages[0].splitlines()[-1] == line


@pytest.mark.parametrize("format", MARKUPS)
def test_the_faces_of_dice_keep_their_own_brackets(format):
    line = "d20 [14] +2d10 [3 entered, 9] +d% [40]"
    assert MARKUPS[format].escape(line) == line


def test_a_link_in_a_note_still_works_in_markdown():
    escaped = MARKUPS["discord"].escape("Map: https://example.org/the_map_2.png.")
    assert escaped == "Map: <https://example.org/the_map_2.png>."


@settings(derandomize=True, max_examples=300, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(st.text("\\`*_~|$<>[]()#+-=!&;:@.1 ab/", min_size=1, max_size=14).map(str.split).filter(bool))
def test_no_text_is_read_as_markup(words):
    text = " ".join(words)
    blocks = [Block("title", text), Block("item", text), Block("bold", f"{text} is up.")]
    for format, markup in MARKUPS.items():
        read = as_read(messages(blocks, markup)[0], format)
        assert [line for line in read.splitlines() if line] == [text, text, f"{text} is up."]


ADDRESSES = [
    "http://192.168.1.20:8473/x",
    "https://example.org/wiki/Kira_(character)",
    "https://example.org/it's,here;now?a=1&copy;=2#top",
    "https://example.org/@kira/map:big:2",
    "https://example.org/Zo\N{LATIN SMALL LETTER E WITH DIAERESIS}/a*b~c_",
    "http://[::1]:8473/",
]


@pytest.mark.parametrize("address", ADDRESSES)
@pytest.mark.parametrize(
    "sentence", ["{}", "The map (see {}), then.", "At '{}'!", "long " * 30 + "{} end" + " x" * 40]
)
def test_an_address_is_whole_in_every_format(address, sentence):
    for format, markup in MARKUPS.items():
        post = "\n".join(messages([Block("item", sentence.format(address))], markup, limit=200))
        if format in ("markdown", "discord"):
            parser = MarkdownIt("commonmark")
            parser.normalizeLink = str
            assert re.findall(r'href="([^"]*)"', html.unescape(parser.render(post))) == [address]
        else:
            assert address in post


@pytest.mark.parametrize("format", MARKUPS)
def test_an_address_can_hide_no_ping_and_no_tag(format):
    escaped = MARKUPS[format].escape("gm@example.org a@everyone.org https://example.org/@everyone/[b]<@1>")
    assert escaped.startswith("gm@example.org ")
    assert not re.search("@everyone|<@1", escaped)
    assert ("/%5Bb%5D" in escaped) == (format in OWN_TAGS)
