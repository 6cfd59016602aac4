"""The actions that are worth weighing for whoever is up, and the fight that each leads to."""

from collections.abc import Iterator

from firefight.analysis.even_dice import EvenStream
from firefight.analysis.paired import Version
from firefight.app.commands.rehearsal import after
from firefight.app.scenes import Scene
from firefight.core.audience import Audience
from firefight.core.copying import freeze
from firefight.core.errors import FirefightError
from firefight.core.state import Combatant, distance
from firefight.core.view import Choice

AUTO = "auto"
_ENEMIES_ATTACKED, _ENEMIES_APPROACHED, _FRIENDS_HELPED = 6, 2, 3


def candidates(scene: Scene, actor: Combatant, seed: int) -> dict[str, Version]:
    """By command: `auto`, and each choice that the table accepts and that leads somewhere new."""
    found, seen = {AUTO: Version.always(scene.fight)}, {freeze(scene.fight)}
    for command in dict.fromkeys(Audience(scene.fight).words(one.command) for one in _sensible(scene, actor)):
        try:
            call = after(scene, command)
        except FirefightError:
            continue
        if call.table.dice.rolled:
            found[command] = _rolled_for_each_block(scene, command, seed)
        elif (result := freeze(call.fight)) not in seen:
            seen.add(result)
            found[command] = Version.always(call.fight)
    return found


def _rolled_for_each_block(scene: Scene, command: str, seed: int) -> Version:
    return Version(lambda block: after(scene, command, EvenStream(seed, block)).fight)


def _sensible(scene: Scene, actor: Combatant) -> Iterator[Choice]:
    """Attacks on the nearest enemies, moves against the very nearest, and help for friends who are hurt."""
    game, fight = scene.game, scene.fight
    hurt = {card.who.index for card in game.view(fight).cards if any(card.harm.values())}
    near = sorted((who for who in fight.combatants if who.present), key=lambda who: distance(actor, who))
    friends = [who for who in near if who.side == actor.side and (who.index in hurt or not who.fighting)]
    friends.sort(key=lambda who: who.fighting)
    enemies = [who for who in near if who.side != actor.side and who.fighting]

    def allowed(target: Combatant | None, attacks: bool) -> list[Choice]:
        offered = game.choices(fight, actor, target)
        return [one for one in offered if not one.why_not and (one.odds_options is not None) == attacks]

    for attacks in list(filter(None, (allowed(enemy, True) for enemy in enemies)))[:_ENEMIES_ATTACKED]:
        yield from attacks
    for target in (*enemies[:_ENEMIES_APPROACHED], *friends[:_FRIENDS_HELPED], None):
        yield from allowed(target, False)
