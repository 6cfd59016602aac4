"""`Engine.apply` does what a choice's command does, and every order has its rules."""

from importlib import reload
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firefight.app.commands import dispatch
from firefight.app.commands.dry_run import call_on
from firefight.core.copying import freeze
from firefight.core.dice import Dice, Stream
from firefight.core.recorder import Recorder
from firefight.core.space.sightings import look_around
from firefight.core.table import SilentTable
from firefight.core.terrain import Map
from firefight.games.sla.actions import listing, movement, waiting
from firefight.games.sla.actions.kinds import StepKind
from firefight.games.sla.engine import ENGINE
from tests.laws import playing


def settled(fight):
    """Every command also tidies these."""
    fight.stalemate = False
    look_around(fight)
    fight.map.explored = Map().explored
    for who in fight.combatants:
        who.effects = [effect for effect in who.effects if effect.left > 0]
    return freeze(fight)


def test_applying_a_legal_choice_does_exactly_what_its_command_does():
    verbs = set()

    @settings(max_examples=25, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
    @given(data=st.data(), seed=st.integers(0, 2**32))
    def check(data, seed):
        opened, random = playing.start(data, "sla"), Random(seed)
        list(playing.play(opened, random, random.randrange(15)))
        now = opened.snapshot()
        for target in (None, *(who for who in now.fight.combatants if not who.removed)):
            for choice in ENGINE.legal_actions(now.fight, target):
                applied, call = ENGINE.clone(now.fight), call_on(opened.snapshot())
                ENGINE.apply(applied, choice.action, SilentTable(Stream(seed)))
                call.table = Recorder(call.fight, Dice(Stream(seed)))
                dispatch.run(call, command := call.viewer.words(choice.command))
                assert settled(applied) == settled(call.fight), command
                verbs.add(command.split()[0])

    check()
    assert verbs >= {
        "next",
        "attack",
        "charge",
        "aim",
        "blast",
        "heal",
        "treat",
        "inject",
        "run",
        "draw",
        "rof",
        "cancel",
    }


def test_an_order_without_rules_fails_at_import(monkeypatch):
    monkeypatch.delattr(movement, "FLEE")
    with pytest.raises(TypeError, match="has an OrderKind for FLEE"):
        reload(listing)
    monkeypatch.undo()
    reload(listing)


def test_two_steps_cannot_share_a_saved_code(monkeypatch):
    monkeypatch.setattr(waiting, "NAPPING", StepKind(waiting.WAITING.code, "nap"), raising=False)
    with pytest.raises(TypeError, match="have the code 43"):
        reload(listing)
    monkeypatch.undo()
    reload(listing)
