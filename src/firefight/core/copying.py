"""A fight as bytes, which is how it is saved, copied and compared."""

import hashlib
from dataclasses import replace
from typing import TypeVar

import msgspec

from firefight.core.state import Fight

T = TypeVar("T")
F = TypeVar("F", bound=Fight)


def freeze(fight: Fight) -> bytes:
    """The usual briefing is left out, so that a saved fight plays by the weights of whoever opens it."""
    frozen = msgspec.json.encode(fight)
    for kind in {type(who.briefing) for who in fight.combatants}:
        # One that was read from `{}` holds none of its plain defaults itself, and so is written shorter.
        for usual in (kind(), msgspec.json.decode(b"{}", type=kind)):
            frozen = frozen.replace(b'"briefing":' + msgspec.json.encode(usual), b'"briefing":{}')
    return frozen


def thaw(frozen: bytes, kind: type[F]) -> F:
    return msgspec.json.decode(frozen, type=kind)


def copy(state: T) -> T:
    """Of a fight, or of any part of one. It is several times as quick as `deepcopy`."""
    return msgspec.json.decode(msgspec.json.encode(state), type=type(state))


def for_one_thread(fight: F) -> F:
    """Only to be read. It shares everything but the room in which ways are searched for."""
    return replace(fight, map=replace(fight.map))


def fingerprint(value: object) -> str:
    """A short text that changes whenever the value does."""
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]
