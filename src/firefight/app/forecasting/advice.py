"""Ranks what whoever is up might do, by doing each and letting the tactics play on."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from firefight.analysis.paired import FEWEST_BLOCKS, Version, blocks_of, play_blocks
from firefight.analysis.runs import Effort, Runner, first_seed
from firefight.analysis.tally import Tally
from firefight.app.forecasting.preparation import check_fights, heading, made_ready, settle_seed
from firefight.app.rehearsal import after
from firefight.app.scenes import Scene
from firefight.core.audience import Audience
from firefight.core.copying import freeze
from firefight.core.errors import FirefightError, Refused
from firefight.core.names import pick
from firefight.core.state import NOBODY, Combatant, distance
from firefight.core.victory import UNDECIDED
from firefight.core.view import Choice

USUAL_FIGHTS = 4_000
GOALS = {"win": 1, "down": -1, "dead": -1}  # whether more is better
# An action's own dice are rolled once a block, so a longer run needs more blocks and not only bigger ones.
_BLOCK_FIGHTS, _FEWEST_WANTED, _MOST_BLOCKS = 40, 100, 2_500
_HEATS = (15, 40, 100)  # percentages of the blocks; after each, what is clearly behind is played no further
_ENEMIES_ATTACKED, _ENEMIES_APPROACHED, _FRIENDS_HELPED = 6, 2, 3


@dataclass(frozen=True, slots=True)
class _Option:
    command: str
    version: Version


def advise(
    scene: Scene,
    fights: int | None = None,
    seed: int | None = None,
    *,
    goal: str = "win",
    tactics: Sequence[str] = (),
    effort: Effort | None = None,
) -> dict[str, Any]:
    """What `advise --json` prints. `fights` is for each action. It knows the GM's secrets."""
    scene, seed = made_ready(scene, tactics), settle_seed(seed)
    fights, goal = (
        USUAL_FIGHTS if fights is None else fights,
        pick(goal, ((name, name) for name in GOALS), "goal"),
    )
    check_fights(fights, FEWEST_BLOCKS)
    actor, first = _who_is_up(scene), first_seed(seed)
    options = list(_options(scene, actor, first))
    runner = Runner(scene.game, scene.fight, fights * len(options), effort or Effort())
    friends = [who.index for who in scene.fight.combatants if who.side == actor.side and not who.removed]

    def measure(tally: Tally) -> Mapping[str, int]:
        return {
            "win": tally.wins[actor.side],
            "down": sum(tally.fates[index].down for index in friends),
            "dead": sum(tally.fates[index].dead for index in friends),
        }

    wanted = min(max(_FEWEST_WANTED, fights // _BLOCK_FIGHTS), _MOST_BLOCKS)
    blocks, running = blocks_of(first, fights, wanted), options
    for heat in _HEATS:
        runner.planned = runner.played + len(running) * (fights - running[0].version.fights)
        play_blocks(runner, [option.version for option in running], blocks[: wanted * heat // 100], measure)
        best = _ranked(running, running[0], goal)[0]
        running = [
            option for option in running if option.command == "auto" or not _hopeless(option, best, goal)
        ]
        if runner.stopped:
            break
    others = _ranked([option for option in options if option is not best], best, goal)
    return {
        **heading(scene, seed, runner),
        "actor": actor.name,
        "side": scene.fight.sides[actor.side],
        "goal": goal,
        "fights": best.version.fights,
        "actions": [_row(option, best, goal, len(friends)) for option in (best, *others)],
    }


def _who_is_up(scene: Scene) -> Combatant:
    game, fight = scene.game, scene.fight
    if fight.round == 0:
        raise Refused(
            "The fight has not begun, so nobody is up. Start it with: firefight new ENCOUNTER FIGHT"
        )
    if game.engine.winner(fight) != UNDECIDED:
        raise Refused("The fight is over, so there is nothing to advise.")
    if game.turn(fight) == NOBODY:
        raise Refused("Nobody is up. Try: next")
    actor: Combatant = fight.combatants[game.turn(fight)]
    return actor


def _options(scene: Scene, actor: Combatant, first: int) -> Iterator[_Option]:
    """`auto`, and each choice that the table accepts and that leads somewhere new."""
    yield _Option("auto", Version.always(scene.fight))
    seen = {freeze(scene.fight)}
    for command in dict.fromkeys(Audience(scene.fight).words(one.command) for one in _sensible(scene, actor)):
        try:
            call = after(scene, command)
        except FirefightError:
            continue
        if call.table.dice.rolled:
            yield _Option(command, _rolled_afresh(scene, command, first))
        elif (result := freeze(call.fight)) not in seen:
            seen.add(result)
            yield _Option(command, Version.always(call.fight))


def _rolled_afresh(scene: Scene, command: str, first: int) -> Version:
    """Each block rolls the action's own dice, from seeds that no fight uses."""
    return Version(lambda block: after(scene, command, first - 1 - block).fight)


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


def _ranked(options: Sequence[_Option], yardstick: _Option, goal: str) -> list[_Option]:
    """By the goal, and then by the other measures."""

    def merit(option: _Option) -> list[float]:
        return [GOALS[name] * option.version.less(yardstick.version, name).value for name in (goal, *GOALS)]

    return sorted(options, key=merit, reverse=True)


def _hopeless(option: _Option, best: _Option, goal: str) -> bool:
    """Behind by half as much again as the margin, since so many looks would drop a good one by chance."""
    gap = option.version.less(best.version, goal)
    return abs(gap.value) > 1.5 * gap.margin


def _row(option: _Option, best: _Option, goal: str, friends: int) -> dict[str, Any]:
    version = option.version
    gap = version.less(best.version, goal)
    return {
        "command": option.command,
        "fights": version.fights,
        **{name: version.mean(name).within(0, 1 if name == "win" else friends)._asdict() for name in GOALS},
        "against_best": gap._asdict(),
        "clearly_worse": gap.excludes_zero,
    }
