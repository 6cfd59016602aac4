"""Writes random programs over `world`, and runs a program on both engines."""

import importlib.util
import re
from random import Random

from firefight.compiler.runner import run_batch
from firefight.compiler.simulation import Simulation
from firefight.core.dice import Stream
from firefight.core.table import SilentTable
from tests.compiled.world import Trace, World

HEAD = "from tests.compiled.world import *\nfrom tests.compiled import world as module\n"

# Each <sort> is filled with an expression of that sort. Numbers are kept small, so that none overflows.
LEAVES = {
    "int": "i; j; -7; 0; 1; 3; bump(world); die(table); world.count; who.hurt; who.left; module.TRACE_LENGTH",
    "float": "x; y; 0.1; -2.5; 0.0; 3.0; who.x; world.long_row.extra",
    "bool": "b; True; False; who.ready",
    "mood": "who.mood; Mood.WILD; module.Mood.GRIM",
    "pawn": "who; world.pawns[1]; world.pawns[-1]",
    "kind": "HIT; RUN; module.REST; move.kind",
    "veto": "None; TIRED; veto",
    "point": "HOME; move.to",
    "move": "move; Move(HIT)",
}
BRANCHES = {
    "int": """<int> + <int>; <int> - <int>; <int> % 50 * <int>; <int> // (<int> or 3); <int> % (<int> or -4);
        -<int>; ~<int>; +<bool>; <int> & <int>; <int> | <int>; <int> ^ <int>; <int> // 4; <int> % 8;
        <int> >> 2; <int> << 1;
        <bool> + <bool>; <int> if <any> else <int>; <int> or <int>; <int> and <int>; abs(<int>);
        min(<int>, <int>); max(<int>, <int>, <bool>); int(<float>); round(<float>); round(<int> / 2);
        int.bit_length(<int>);
        math.floor(<float>); math.ceil(<float>); <mood> + 0; <mood>.value; <mood>.doubled; (j := <int> % 9);
        world.numbers[<index>]; (world.numbers if <bool> else world.others)[<index>];
        GRID[<index>][<index>]; (<int>, <int>, <int>)[<index>]; len(world.pawns); <pawn>.ranks[<bool>];
        (world.row if <bool> else world.long_row).bonus; weight(<veto>); <move>.amount; triangle(<int> % 5);
        half(<int>) or 5; hurt_of(nearest(world, <placed>)); hurt_of(nearest(world, <point>, <pawn>));
        sum(i * <leaf> for i in <ints> if i != <leaf>); sum(k + i for k in <ints> for i in range(k % 3));
        sum(i for i in (k + i for k in <ints>));
        next((who.rank for who in <pawns> if who.hurt > i), <int>)""",
    "float": """<float> + <number>; <number> - <float>; <float> % 9 * <number>; <number> / <divisor>;
        <int> / (<int> or 7); <float> // <divisor>; <number> % <divisor>; -<float>; abs(<float>);
        min(<number>, <float>, math.inf); max(<float>, <number>); <int> if <any> else <float>;
        <float> or <int>; scaled(<number>); scaled(plus=<int>, value=<float>); scaled(<int>, by=-0.5);
        distance(<placed>, <placed>); <kind>.cost; <kind>.score(<pawn>, <int>); WEIGHTS[<mood>]; <point>.y;
        <move>.reach; root(<number>); float(<int>)""",
    "bool": """<number> < <number>; <number> >= <number>; <number> == <number>; <int> != <int>; not <any>;
        <int> <= <number> < <number>; <int> > <int> == <bool>; <bool> and <bool>; <bool> or <bool>;
        <bool> & <bool>; bool(<any>); <mood> in (Mood.GRIM, <mood>); <int> not in GRID[0]; <int> in <ints>;
        <kind> in (HIT, REST); <kind> is <kind>; <veto> is not <veto>; <veto> is None; <pawn> is <pawn>;
        <mood> is Mood.CALM; <kind>.dear; <pawn>.outranks(<pawn>); half(<int>) == half(<int>);
        half(<int>) is None; (<bool>, <number>) < (<bool>, <number>); (<bool>, 1) >= (<bool>, <bool>);
        <point> == <point>; any(who.hurt > bump(world) for who in <pawns>); all(k > <leaf> for k in <ints>);
        any(kind.dear for kind in KINDS if kind.mood == who.mood)""",
    "mood": "Mood(<bool> * 2); <kind>.mood; <pawn>.mood; <mood> if <any> else <mood>",
    "pawn": "world.pawns[<index>]; <move>.at or <pawn>; <pawn> if <any> else <pawn>",
    "kind": "KINDS[<index>]; BY_MOOD[<mood>]; <move>.kind; <kind> if <any> else <kind>",
    "veto": """why_not(<kind>, <pawn>); <veto> or <veto>; <veto> and <veto>; <kind>.veto;
        FAR if <any> else None""",
    "point": "Point(<number>, <number>); Point(y=x, x=<int>); SPOTS[<index>]; <point>._replace(x=<int>)",
    "move": "Move(<kind>, <int> % 9, at=<pawn>); Move(to=SPOTS[b], kind=<kind>); <move>._replace(at=None)",
}
ALIASES = {
    "number": "<int>; <float>; <bool>",
    "any": "<bool>; <bool>; <int>; <float>; <veto>; <pawns>; half(<int>); <move>.at",
    "index": "<int> % 3; <int> % 3; <bool>; -2",
    "divisor": "abs(<number>) + 0.5; -1 - abs(<int>); -0.3",
    "placed": "<pawn>; <point>",
    "leaf": "i; 2; bump(world); die(table)",
    "ints": "world.numbers; GRID[1]; (i, 4, world.count); range(i % 4); range(5, i % 4, -2); range(-1, 6, 3)",
    "pawns": "world.pawns; world.pawns; world.nobody",
}
SIMPLE = """note(trace, <int>); note(trace, <float>); note(trace, <bool>); note(trace, <number>);
    i = <int> % 41 - 20; i, j = j, <int> % 7; x = <float> % 30; y = <int> % 5; b = <bool>; i //= 2;
    x -= <bool>; who = <pawn>; veto = <veto>; move = <move>; x, _ = SPOTS[<index>]; _, j, _, _ = <move>;
    <pawn>.hurt = <int> % 9; <pawn>.x = <number> % 12; who.ready = <bool>; who.mood = <mood>;
    world.count -= bump(world) % 3; world.numbers[<index>] = j = <int> % 9;
    world.numbers[<index>] ^= <int> % 4; world.long_row.bonus = <int> % 5"""
LOOPS = """for j in <ints>:; for who in <pawns>:; for j, who in enumerate(<pawns>, 1):; for _ in KINDS:;
    for x, y in SPOTS:; for j in Mood:; while (fuel := fuel - 1) > 0 and <any>:"""


class Writer:
    def __init__(self, seed):
        self.random = Random(seed)

    def program(self, rules):
        lines = [line for number in range(rules) for line in self.rule(f"rule{number}")]
        calls = (f"    note(trace, rule{number}(world, trace, table))" for number in range(rules))
        return "\n".join([*lines, "def play(world, trace, table):", *calls])

    def rule(self, name):
        start = ["i, j, x, y, b = die(table), -2, 0.75, 1, True", "fuel, veto = 9, None"]
        start += ["who, move = world.pawns[i % 3], Move(RUN)"]
        body = [*start, *self.block(2, in_loop=False, length=6), "return i + j + x + y + b + weight(veto)"]
        return [f"def {name}(world, trace, table):", *indented(body)]

    def block(self, depth, in_loop, length=2):
        return [line for _ in range(length) for line in self.statement(depth, in_loop)]

    def statement(self, depth, in_loop):
        chance = self.random.random() if depth else 1
        if chance < 0.35:
            loops = chance < 0.17
            lines = [self.fill(LOOPS if loops else "if <any>:; if <any> and <any> or not <any>:", 2)]
            lines += indented(self.block(depth - 1, in_loop or loops))
            return lines + (
                ["else:", *indented(self.block(depth - 1, in_loop))] if chance % 0.02 < 0.01 else []
            )
        if chance < 0.5 and in_loop:
            return [
                self.fill("if <any>: break; if <any>: continue; if <bool> and <bool>: return <number>", 2)
            ]
        return [self.fill(SIMPLE, 3)]

    def fill(self, choices, depth):
        template = self.random.choice(choices.split(";")).strip()
        return re.sub(r"<(\w+)>", lambda slot: f"({self.expression(slot[1], depth)})", template)

    def expression(self, sort, depth):
        if sort in ALIASES:
            return self.fill(ALIASES[sort], depth)
        deeper = depth > 0 and self.random.random() < 0.8
        return self.fill(BRANCHES[sort] if deeper else LEAVES[sort], depth - 1)


def indented(lines):
    return [f"    {line}" for line in lines]


def load(path, source):
    path.write_text(HEAD + source + "\n", encoding="utf-8")
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return Simulation(module.play, World, Trace)


def compiled(simulation, seeds):
    trace = Trace()
    run_batch(simulation, World(), trace, seeds)
    return trace


def interpreted(simulation, seeds):
    trace = Trace()
    for seed in seeds:
        simulation.play_out(World(), trace, SilentTable(Stream(seed)))
    return trace
