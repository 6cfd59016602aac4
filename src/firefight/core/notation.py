"""Dice notation, such as `4d6kh3 + 2 [fire]`. Its grammar is notation.lark. See docs/dice.md."""

import math
import re
from dataclasses import dataclass
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from firefight.core.dice import Dice
from firefight.core.errors import BadInput
from firefight.core.limits import (
    DEEPEST_NESTING,
    LARGEST_IN_A_ROLL,
    LARGEST_TOTAL,
    LONGEST_COMMAND,
    MOST_DICE,
)
from firefight.core.quantities import printable

_EXAMPLE = "Write dice like 2d10+3 or 4d6kh3."
_HINTS = {
    r"k([0-9]*)\b": "Tools disagree on k. Write kh{0} for the highest or kl{0} for the lowest.",
    r"d([0-9]+)": "Write dl{0} to drop the lowest, or put + between two kinds of dice.",
    r"(d)(?![\w%])": "Say how many sides, as in d20.",
    r"([/\N{DIVISION SIGN}])": "There is no division: only + - and *.",
    r"(x) ?[0-9(]": "Multiply with *.",
    r"([^\W\d])": "Words go in [square brackets], or after a #.",
}


@dataclass(slots=True)
class Die:
    sides: int
    face: int
    entered: bool
    exploded: bool = False
    kept: bool = True

    def __str__(self) -> str:
        return f"{self.face}{'!' * self.exploded}{' entered' * self.entered}{' dropped' * (not self.kept)}"


@dataclass(frozen=True, slots=True)
class Roll:
    total: int
    working: str  # the expression with every die's face in it, and the total
    comment: str
    dice: list[Die]


@dataclass(frozen=True, slots=True)
class Pool:
    count: int
    sides: int
    explodes: bool
    selections: list[tuple[str, int]]  # such as ("kh", 3), applied in order after any explosions
    name: str


class Expression:
    """Notation that has been read and checked in full, so that nothing is rolled for a mistake."""

    def __init__(self, text: str) -> None:
        tree = _parse(text)
        self._sum, *comment = tree.children
        self._comment = " ".join("".join(map(str, comment))[1:].split())
        _check_nesting(tree)
        for node in tree.iter_subtrees():
            for digits in _tokens(node, "NUMBER"):
                _number(digits)
        if sum(_pool(node).count for node in tree.find_data("dice")) > MOST_DICE:
            raise BadInput(f"One roll has at most {MOST_DICE:,} dice. Split it up.")

    def roll(self, dice: Dice, purpose: str = "") -> Roll:
        rolled: list[Die] = []

        def work_out(node: Tree[Token] | Token) -> tuple[int, str]:
            if isinstance(node, Token):
                return _number(node), str(_number(node))
            if node.data == "dice":
                pool = _pool(node)
                thrown = _throw(pool, dice, purpose or pool.name)
                rolled.extend(thrown)
                faces = ", ".join(map(str, thrown))
                return sum(die.face for die in thrown if die.kept), f"{pool.name} [{faces}]"
            return _combine(node, [work_out(child) for child in _operands(node)])

        total, working = work_out(self._sum)
        if abs(total) > LARGEST_TOTAL:
            raise BadInput(f"That comes to more than {LARGEST_TOTAL:,}. Use smaller numbers.")
        return Roll(total, f"{working} = {total}", self._comment, rolled)


@cache
def _parser() -> Lark:
    return Lark.open_from_package("firefight.core", "notation.lark", parser="lalr")


def _parse(text: str) -> Tree[Token]:
    if len(text) > LONGEST_COMMAND:
        raise BadInput(f"A roll has at most {LONGEST_COMMAND} characters.")
    text = " ".join(text.split())
    if printable(text) != text:
        raise BadInput("The roll has a control character in it. Retype it.")
    try:
        return _parser().parse(text)
    except UnexpectedInput as error:
        if getattr(getattr(error, "token", None), "type", "") == "$END":
            raise BadInput(f"'{text}' is unfinished. {_EXAMPLE}") from None
        place = error.pos_in_stream or 0
        raise BadInput(f"Cannot read '{text[place:]}' in '{text}'. {_hint(text, place)}") from None


def _hint(text: str, place: int) -> str:
    for pattern, hint in _HINTS.items():
        if found := re.compile(pattern, re.IGNORECASE).match(text, place):
            return hint.format(found[1])
    return _EXAMPLE


def _check_nesting(tree: Tree[Token], depth: int = 0) -> None:
    if depth > DEEPEST_NESTING + 1:
        raise BadInput(f"Brackets go at most {DEEPEST_NESTING} deep.")
    for child in tree.children:
        if isinstance(child, Tree):
            _check_nesting(child, depth + (child.data == "sum"))


def _number(digits: str) -> int:
    if int(digits) > LARGEST_IN_A_ROLL:
        raise BadInput(f"{digits} is too large. A number in a roll is at most {LARGEST_IN_A_ROLL:,}.")
    return int(digits)


def _tokens(node: Tree[Token], kind: str) -> list[str]:
    return [str(child) for child in node.children if isinstance(child, Token) and child.type == kind]


def _operands(node: Tree[Token]) -> list[Tree[Token] | Token]:
    return [child for child in node.children if isinstance(child, Tree) or child.type == "NUMBER"]


def _pool(node: Tree[Token]) -> Pool:
    written, (die,), bangs = (
        "".join(_tokens(node, "NUMBER")),
        _tokens(node, "SIDES"),
        _tokens(node, "EXPLODE"),
    )
    count, sides = _number(written or "1"), 100 if die[1:] == "%" else _number(die[1:])
    selections = [(word[:2].lower(), _number(word[2:] or "1")) for word in _tokens(node, "SELECT")]
    name = f"{written}{die.lower()}{''.join(bangs)}{''.join(f'{how}{n}' for how, n in selections)}"
    if count == 0 or sides == 0:
        raise BadInput(f"{name} rolls nothing. It takes at least one die, with at least one side.")
    if len(bangs) > 1:
        raise BadInput(f"{name} has more than one !. Use one, and each extra die is shown by itself.")
    if bangs and sides == 1:
        raise BadInput(f"{name} would explode for ever, as its only face is its highest.")
    left = count
    for how, number in selections:
        if not 1 <= number <= left - (how[0] == "d"):
            verb = "drop" if how[0] == "d" else "keep"
            raise BadInput(
                f"{name} cannot {verb} {number} of {left}. Roll more dice, or change {how}{number}."
            )
        left = left - number if how[0] == "d" else number
    return Pool(count, sides, bool(bangs), selections, name)


def _throw(pool: Pool, dice: Dice, purpose: str) -> list[Die]:
    """All the dice first and then the extra ones, which is the order in which people roll them."""
    thrown: list[Die] = []
    wanted = pool.count
    while len(thrown) < wanted:
        die = dice.roll(pool.sides, purpose)
        thrown.append(Die(die.sides, die.face, die.entered, pool.explodes and die.face == die.sides))
        wanted += thrown[-1].exploded
    for how, number in pool.selections:
        ranked = sorted((die for die in thrown if die.kept), key=lambda die: die.face, reverse=how[1] == "h")
        for dropped in ranked[:number] if how[0] == "d" else ranked[number:]:
            dropped.kept = False
    return thrown


def _combine(node: Tree[Token], parts: list[tuple[int, str]]) -> tuple[int, str]:
    signs = ["+" if sign == "+" else "-" for sign in _tokens(node, "SIGN")]
    (value, text), rest = parts[0], parts[1:]
    if node.data == "product":
        return math.prod(value for value, _ in parts), " * ".join(text for _, text in parts)
    if node.data == "sum":
        for sign, (more, words) in zip(signs, rest, strict=True):
            value, text = value + more if sign == "+" else value - more, f"{text} {sign} {words}"
        return value, text
    (inside,) = _operands(node)
    text = f"({text})" if isinstance(inside, Tree) and inside.data == "sum" else text
    labels = [label[1:-1].strip() for label in _tokens(node, "LABEL")]
    return (-1) ** signs.count("-") * value, " ".join(["".join(signs) + text, *filter(None, labels)])
