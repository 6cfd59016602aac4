"""Tying a channel to something, and giving its characters to their players."""

from firefight.app.campaigning.folders import read_with_any_party
from firefight.app.fights import OpenFight
from firefight.core.errors import BadInput, Refused, Stale
from firefight.core.names import pick
from firefight.core.state import Combatant
from firefight.core.viewer import PARTY, Viewer
from firefight.discord.callers import Caller
from firefight.discord.folder import Opened, playable_in
from firefight.discord.messages import Button, Reply, action, digest, escaped, mention, plain
from firefight.discord.ties import Posting, Tie
from firefight.storage.writing import unused_path


def tie(caller: Caller, name: str) -> Reply:
    """An encounter is started first. Claims stay, for any of the same characters who are there."""
    caller.check_is_gm()
    ties, notes = caller.ties, []
    path = pick(name, playable_in(ties.folder).items(), "fight, campaign or encounter")
    if not (path.is_dir() or path.suffix == ".fight"):
        snapshot = read_with_any_party(path)
        path, notes = unused_path(ties.folder, snapshot.fight.title or path.stem, ".fight"), snapshot.warnings
        with OpenFight.start(snapshot) as started:
            started.save_as(path)
    with Opened(path):  # so that nothing is tied to what cannot be read
        tied = ties.by_channel.setdefault(caller.channel, Tie("", caller.user, Posting(caller.interaction)))
    tied.name, tied.gm = str(path.relative_to(ties.folder)), caller.user
    ties.save()
    return plain(
        f"This channel is tied to {path.resolve().name}. Players pick characters with /claim.", *notes
    )


def names_to_tie(caller: Caller) -> list[str]:
    caller.check_is_gm()
    return list(playable_in(caller.ties.folder))


def untie(caller: Caller) -> Reply:
    caller.check_is_gm()
    tied = caller.tie
    tied.name, tied.claims = "", {}
    caller.ties.save()
    return plain("This channel is untied. Nothing in the fight or the campaign has changed.")


def claim(caller: Caller, name: str) -> Reply:
    if caller.gm:
        raise Refused("The GM can act for anyone already. To give a player a character, use /assign.")
    name, who = _character(Viewer(caller.opened.state(), PARTY), name)
    if (player := caller.tie.claims.get(who.identity)) is not None:
        raise Refused(
            f"You play {name} already."
            if player == caller.user
            else f"Someone else plays {name}. The GM can change that with /assign."
        )
    yes = Button("Allow", action("allow", caller.channel, caller.user, digest(name)), primary=True)
    no = Button("Refuse", action("deny", caller.channel, caller.user))
    request = Reply([f"{mention(caller.user)} asks the GM to play **{escaped(name)}**."], [yes, no])
    return Reply(plain(f"You will play {name} once the GM allows it.").texts, to_everyone=request)


def allow(caller: Caller, user: str, key: str) -> Reply:
    caller.check_is_gm()
    characters = _characters(Viewer(caller.opened.state(), PARTY))
    name = next((name for name in characters if digest(name) == key), None)
    if name is None or caller.tie.claims.get(characters[name].identity, int(user)) != int(user):
        raise Stale("That character has gone, or has been given to someone else. Use /assign.")
    return Reply(settles=_give(caller, name, characters[name], int(user)))


def deny(caller: Caller, user: str) -> Reply:
    caller.check_is_gm()
    return Reply(settles=f"The GM has refused the claim by {mention(int(user))}.")


def assign(caller: Caller, name: str, user: int) -> Reply:
    caller.check_is_gm()
    return Reply([_give(caller, *_character(caller.viewer(), name), user)])


def release(caller: Caller, name: str) -> Reply:
    name, who = _character(caller.viewer(), name)
    player = caller.tie.claims.get(who.identity)
    if player is None or not (caller.gm or player == caller.user):
        raise Refused(f"Nobody plays {name}." if caller.gm else f"You do not play {name}.")
    del caller.tie.claims[who.identity]
    caller.ties.save()
    return plain(f"Nobody plays {name} now. The GM acts for them.")


def character_names(caller: Caller) -> list[str]:
    return list(_characters(caller.viewer()))


def _characters(viewer: Viewer) -> dict[str, Combatant]:
    return {viewer.name(who): who for who in viewer.visible() if who.player}


def _character(viewer: Viewer, name: str) -> tuple[str, Combatant]:
    if not (characters := _characters(viewer)):
        raise BadInput("There are no player characters here. An encounter marks one with: player: true")
    who = pick(name, characters.items(), "player character")
    return viewer.name(who), who


def _give(caller: Caller, name: str, who: Combatant, user: int) -> str:
    caller.tie.claims[who.identity] = user
    caller.ties.save()
    return f"{mention(user)} plays **{escaped(name)}**."
