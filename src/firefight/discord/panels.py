"""The private message with the buttons for a turn: a target to pick, and what can be done to it."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

from firefight.app.commands.offers import Offer, actor_for, offers_for
from firefight.app.fights import OpenFight
from firefight.app.pending_question import may_answer, pending_in
from firefight.app.snapshots import Snapshot
from firefight.app.view_versions import Seen, seen_by
from firefight.app.views.json_types import ShownCard
from firefight.app.views.text import status_line, turn_line
from firefight.core.chances import percent
from firefight.core.errors import BadInput
from firefight.core.lines import typed_metres
from firefight.core.names import listed
from firefight.core.quantities import read_point
from firefight.core.viewer import Viewer
from firefight.discord.callers import Caller
from firefight.discord.messages import (
    BUTTONS_IN_A_ROW,
    MOST_CHOICES,
    Button,
    Menu,
    Reply,
    action,
    digest,
    items,
    set_out,
)
from firefight.posts.layout import Block

# An aim is a digest of the target's name, a spot such as `3,4`, or this.
NO_AIM = "-"
_MOST_BUTTONS = 3 * BUTTONS_IN_A_ROW  # each of the two menus takes a row


def seen(fight: OpenFight, viewer: Viewer) -> Seen:
    with fight.file.reading():
        return seen_by(fight, viewer, fight.game.view(viewer.fight))


def aim_for(viewer: Viewer, target: str) -> str:
    with suppress(BadInput):
        return ",".join(map(typed_metres, read_point(target)))
    return digest(viewer.name(viewer.find(target))) if target else NO_AIM


def offers_aimed(snapshot: Snapshot, viewer: Viewer, aim: str) -> list[Offer]:
    """Ending the turn comes first, whatever the aim."""
    alone = offers_for(snapshot, viewer.role)
    target, spot = _target(viewer, aim), aim if "," in aim else ""
    if not (target or spot):
        return alone
    return [
        *(one for one in alone if one.command == "next"),
        *offers_for(snapshot, viewer.role, target, spot),
    ]


def answer_buttons(channel: int, version: str) -> list[Button]:
    return [Button(word.capitalize(), action("say", channel, version, word), True) for word in ("yes", "no")]


def panel(caller: Caller, lines: Sequence[str] = (), aim: str = NO_AIM) -> Reply:
    """`lines` tell of what the caller has just done."""
    with caller.fight.file.reading():
        snapshot, viewer = caller.fight.snapshot(), caller.actor()
        now = seen(caller.fight, viewer)
    shown, blocks, pending = now.state, items(lines), pending_in(viewer.fight)
    if pending and (question := shown["question"]):
        buttons = answer_buttons(caller.channel, now.version) if may_answer(viewer, pending) else []
        return Reply(set_out([*blocks, *items(question["lines"]), Block("bold", question["text"])]), buttons)
    blocks.append(Block("bold", turn_line(shown)))
    actor = actor_for(viewer)
    if actor is None or actor.removed or shown["over"] or not (offers := offers_aimed(snapshot, viewer, aim)):
        return Reply(set_out(blocks))
    cards = {card["name"]: card for card in shown["combatants"]}
    own, target = cards.pop(viewer.name(actor)), cards.get(_target(viewer, aim))
    blocks += items([status_line(own), *_aim_lines(own, target, aim), *_offer_lines(offers, "," in aim)])
    buttons = [
        Button(one.label, action("take", caller.channel, now.version, aim, digest(one.command)), one.attack)
        for one in {one.command: one for one in offers if not one.why_not}.values()
    ]
    menus = [_target_menu(caller.channel, own, list(cards.values())), Menu("More", buttons[_MOST_BUTTONS:])]
    return Reply(set_out(blocks), buttons[:_MOST_BUTTONS], [menu for menu in menus if menu.options])


def _target(viewer: Viewer, aim: str) -> str:
    """Empty for one who has gone out of sight, and for whoever acts."""
    names = (viewer.name(who) for who in viewer.visible() if who is not actor_for(viewer))
    return next((name for name in names if digest(name) == aim), "")


def _aim_lines(own: ShownCard, target: ShownCard | None, aim: str) -> list[str]:
    if target:
        return [f"Target, {_away(own, target)} away: {status_line(target)}"]
    return [f"Target: the ground at {aim}"] if "," in aim else []


def _offer_lines(offers: Sequence[Offer], explains_all: bool) -> Iterator[str]:
    """Why something cannot be done is said of the attacks, unless it is to be said of all."""
    barred: dict[str, list[str]] = {}
    for offer in offers:
        facts = [f"{percent(offer.odds.success)} {offer.odds.goal}"] if offer.odds else []
        if offer.area:
            caught = [who["name"] + " (friend)" * who["friend"] for who in offer.area["caught"]]
            facts.append(f"catches {listed(caught, 'and') if caught else 'nobody'}")
        if offer.why_not:
            barred.setdefault(offer.why_not if offer.attack or explains_all else "", []).append(offer.label)
        elif facts:
            yield f"{offer.label}: {'; '.join(facts)}"
    for reason in sorted(barred, key=lambda reason: not reason):
        yield f"Not now: {', '.join(barred[reason])}. {reason}".strip()


def _target_menu(channel: int, own: ShownCard, others: list[ShownCard]) -> Menu:
    """The nearest enemies who are still fighting come first."""
    others.sort(
        key=lambda one: (one["side"] == own["side"], not one["fighting"], math.dist(own["at"], one["at"]))
    )
    options = [
        Button(
            f"{one['name']} ({one['side']}), {_away(own, one)}", action("aim", channel, digest(one["name"]))
        )
        for one in others[: MOST_CHOICES - 1]
    ]
    more = ", or name another with /act" if len(options) < len(others) else ""
    return Menu(f"Pick a target{more}", [*options, Button("No target", action("aim", channel, NO_AIM))])


def _away(own: ShownCard, other: ShownCard) -> str:
    return f"{typed_metres(round(math.dist(own['at'], other['at']), 1))} m"
