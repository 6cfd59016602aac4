"""Who has asked for something, in which channel, and so in what role."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from firefight.app.fights import OpenFight
from firefight.app.pending_question import may_answer, pending_in
from firefight.core.errors import Refused
from firefight.core.state import Fight
from firefight.core.viewer import GM, PARTY, Role, Viewer
from firefight.discord.folder import Opened
from firefight.discord.ties import Tie, Ties

T = TypeVar("T")


@dataclass
class Caller:
    ties: Ties
    channel: int
    user: int
    gm: bool
    interaction: int
    _files: ExitStack = field(default_factory=ExitStack)

    def run(self, work: Callable[["Caller"], T]) -> T:
        """Closes whatever the work opened."""
        with self._files:
            return work(self)

    @property
    def tie(self) -> Tie:
        tie = self.ties.by_channel.get(self.channel)
        if tie is None or not tie.name:
            who = "Tie it" if self.gm else "The GM ties it"
            raise Refused(f"This channel is not tied to a fight or a campaign. {who} with /tie.")
        return tie

    @cached_property
    def opened(self) -> Opened:
        return self._files.enter_context(Opened(self.ties.folder / self.tie.name))

    @property
    def fight(self) -> OpenFight:
        if self.opened.fight is None:
            way = " Start one with /campaign start." if self.gm else ""
            raise Refused(f"The party is not in a fight.{way}")
        return self.opened.fight

    def role_in(self, fight: Fight) -> Role:
        """A player with several characters is whichever is asked a question, or else is up."""
        if self.gm:
            return GM
        claims, pending = self.tie.claims, pending_in(fight)
        own = [who for who in fight.combatants if who.player and claims.get(who.identity) == self.user]
        roles = [Role(player=who.index) for who in sorted(own, key=lambda who: who.removed)]
        asked = (role for role in roles if pending and may_answer(Viewer(fight, role), pending))
        up = (role for role in roles if role.player == fight.turn)
        return next(iter([*asked, *up, *roles]), PARTY)

    def viewer(self) -> Viewer:
        state = self.opened.state()
        return Viewer(state, self.role_in(state))

    def actor(self) -> Viewer:
        """The same, for someone who may give commands."""
        if (viewer := self.viewer()).role == PARTY:
            raise Refused("You play nobody here. Ask for a character with /claim.")
        return viewer

    def check_is_gm(self) -> None:
        if not self.gm:
            raise Refused("Only the GM can do that.")
