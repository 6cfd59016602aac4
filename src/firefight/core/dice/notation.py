"""Dice notation, such as `4d6kh3 + 2 [fire]`. Its grammar is notation.lark. See docs/reference/dice.md."""

import math
import re
from dataclasses import dataclass
from functools import cache

from lark import Lark, Token, Tree, UnexpectedInput

from firefight.core.dice import Dice
from firefight.core.dice.pools import Die, Pool, read_number
from firefight.core.errors import BadInput
from firefight.core.limits import DEEPEST_NESTING, LARGEST_TOTAL, LONGEST_COMMAND, MOST_DICE
from firefight.core.names import printable

_EXAMPLE = "Write dice like 2d10+3 or 4d6kh3."
_NOT_DONE = {  # other tools' operators
    "df(?![<>=0-9])": "Fate dice",
    "f|cf|df|sf": "counting failures",
    "(?<=!)p": "penetrating dice",
    "xo?|e|(?<=!)o|ra": "exploding on chosen faces, or only once",
    "s[ad]?": "sorting dice",
    "uo?": "making every face differ",
    "ms": "a margin of success",
    "mt?": "matching faces",
}
_HINTS = {
    r"k([0-9]*)\b": "Tools disagree on k. Write kh{0} for the highest or kl{0} for the lowest.",
    r"d([0-9]+)": "Write dl{0} to drop the lowest, or put + between two kinds of dice.",
    r"(d)(?![\w%])": "Say how many sides, as in d20.",
    r"([/\N{DIVISION SIGN}])": "There is no division: only + - and *.",
    r"(x) ?[0-9(]": "Multiply with *. To make dice explode, write ! after them.",
    r"(r[ro]?)(?![a-z])": "Say which faces to reroll, straight after the dice: 2d6{0}1 or 2d6{0}<=2.",
    r"(min?|max?)(?![a-z])": "Give {0} a number, straight after the dice: 2d6{0}3.",
    r"((?:cs|t)(?![a-z])|[<>=\u2264\u2265])": "Successes are counted straight after the dice, as in 5d10>=8.",
    r"(\{)": "{{ }} is for a group of rolls, which Firefight does not do.",
    r"(adv|dis)(advantage)?\b": "Write 2d20kh for advantage, and 2d20kl for disadvantage.",
    **{
        rf"({mark})(?![a-z])": f"{{0}} is for {use}, which Firefight does not do."
        for mark, use in _NOT_DONE.items()
    },
    r"([^\W\d])": "Words go in [square brackets], or after a #.",
}


@dataclass(frozen=True, slots=True)
class Roll:
    total: int
    working: str  # the expression with every die's face in it, and the total
    comment: str
    dice: list[Die]


class Expression:
    """Notation that has been read and checked in full, so that nothing is rolled for a mistake."""

    def __init__(self, text: str) -> None:
        tree = _parse(text)
        self._sum, *comment = tree.children
        self._comment = " ".join("".join(map(str, comment))[1:].split())
        _check_nesting(tree)
        for node in tree.iter_subtrees():
            for digits in _tokens(node, "NUMBER"):
                read_number(digits)
        if sum(_pool(node).count for node in tree.find_data("dice")) > MOST_DICE:
            raise BadInput(f"One roll has at most {MOST_DICE:,} dice. Split it up.")

    def roll(self, dice: Dice, purpose: str = "") -> Roll:
        rolled: list[Die] = []

        def work_out(node: Tree[Token] | Token) -> tuple[int, str]:
            if isinstance(node, Token):
                return read_number(node), str(read_number(node))
            if node.data == "dice":
                pool = _pool(node)
                thrown = pool.throw(dice, purpose or pool.name)
                rolled.extend(thrown)
                return sum(die.value for die in thrown), f"{pool.name} [{', '.join(map(pool.shown, thrown))}]"
            return _combine(node, [work_out(child) for child in _operands(node)])

        total, working = work_out(self._sum)
        if abs(total) > LARGEST_TOTAL:
            raise BadInput(f"That comes to more than {LARGEST_TOTAL:,}. Use smaller numbers.")
        return Roll(total, f"{working} = {total}", self._comment, rolled)


@cache
def _parser() -> Lark:
    return Lark.open_from_package("firefight.core.dice", "notation.lark", parser="lalr")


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


def _tokens(node: Tree[Token], kind: str) -> list[str]:
    return [str(child) for child in node.children if isinstance(child, Token) and child.type == kind]


def _operands(node: Tree[Token]) -> list[Tree[Token] | Token]:
    return [child for child in node.children if isinstance(child, Tree) or child.type == "NUMBER"]


def _pool(node: Tree[Token]) -> Pool:
    (die,), count = _tokens(node, "SIDES"), "".join(_tokens(node, "NUMBER"))
    tokens = [child for child in node.children if isinstance(child, Token)]
    return Pool(count, die, [(one.type, str(one)) for one in tokens if one.type not in ("NUMBER", "SIDES")])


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
