"""The actions that are worth weighing for whoever is up, and the fight that each leads to."""

from collections.abc import Iterator

from firefight.analysis.even_dice import EvenStream
from firefight.analysis.paired import Version
from firefight.app.snapshots import Snapshot
from firefight.core.copying import freeze
from firefight.core.dice import Stream
from firefight.core.space import distance
from firefight.core.state import Combatant, Fight
from firefight.core.table import SilentTable
from firefight.core.view import Choice
from firefight.core.viewer import Viewer

AUTO = "auto"
_ENEMIES_ATTACKED, _ENEMIES_APPROACHED, _FRIENDS_HELPED = 6, 2, 3


def candidates(snapshot: Snapshot, actor: Combatant, seed: int) -> dict[str, Version]:
    """By the command that does it: `auto`, and each legal action that leads somewhere new."""
    engine = snapshot.game.engine
    found, seen = {AUTO: Version.always(snapshot.fight)}, {freeze(snapshot.fight)}

    def after(choice: Choice, stream: Stream) -> Fight:
        fight: Fight = engine.clone(snapshot.fight)
        engine.apply(fight, choice.action, SilentTable(stream))
        return fight

    def rolled_for_each_block(choice: Choice) -> Version:
        return Version(lambda block: after(choice, EvenStream(seed, block)))

    for choice in _sensible(snapshot, actor):
        command, stream = Viewer(snapshot.fight).words(choice.command), Stream(0)
        result = after(choice, stream)
        if stream.drawn:
            found[command] = rolled_for_each_block(choice)
        elif (frozen := freeze(result)) not in seen:
            seen.add(frozen)
            found[command] = Version.always(result)
    return found


def _sensible(snapshot: Snapshot, actor: Combatant) -> Iterator[Choice]:
    """Attacks on the nearest enemies, moves against the very nearest, and help for friends who are hurt."""
    game, fight = snapshot.game, snapshot.fight
    hurt = {card.who.index for card in game.view(fight).cards if any(card.harm.values())}
    near = sorted((who for who in fight.combatants if who.present), key=lambda who: distance(actor, who))
    friends = [who for who in near if who.side == actor.side and (who.index in hurt or not who.fighting)]
    friends.sort(key=lambda who: who.fighting)
    enemies = [who for who in near if who.side != actor.side and who.fighting]

    def allowed(target: Combatant | None, attacks: bool) -> list[Choice]:
        legal = game.engine.legal_actions(fight, target)
        return [choice for choice in legal if (choice.odds_options is not None) == attacks]

    for attacks in list(filter(None, (allowed(enemy, True) for enemy in enemies)))[:_ENEMIES_ATTACKED]:
        yield from attacks
    for target in (*enemies[:_ENEMIES_APPROACHED], *friends[:_FRIENDS_HELPED], None):
        yield from allowed(target, False)
