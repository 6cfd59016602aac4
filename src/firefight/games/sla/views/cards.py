"""An SLA fight as cards in DEX order, with the phase chart of the round."""

from collections.abc import Iterator
from itertools import islice

from firefight.core.lines import Phrase, metres, phrase
from firefight.core.names import member_words
from firefight.core.quantities import counted, time_words
from firefight.core.state import NOBODY, UNLIMITED, Effect, Health, Tick
from firefight.core.view import Badge, Card, Gauge, Hazard, View, WeaponCard, clouds_of, shared_badges
from firefight.games.sla.actions.movement import course_words
from firefight.games.sla.actions.wording import order_words
from firefight.games.sla.clock import is_caught_in_a_blast
from firefight.games.sla.rules.conditions import waits_for_its_bearer
from firefight.games.sla.rules.derived import RANKED, acting_phases, ebb_ranks, stats_in_play
from firefight.games.sla.rules.gear import parry_points
from firefight.games.sla.rules.grenades import widest_radius
from firefight.games.sla.rules.movement import speed
from firefight.games.sla.rules.orders import is_idle
from firefight.games.sla.state import (
    LIMBS,
    PARTS,
    PHASE_SECONDS,
    PHASES,
    Combatant,
    Do,
    Fight,
    Kind,
    Posture,
    Size,
    Weapon,
)
from firefight.games.sla.views.phase_preview import Foreseen, foresee

_TRAITS = ("laser sight", "scope", "bipod", "no stock", "shotgun", "UV sight", "natural", "dropped")


def view(fight: Fight) -> View:
    coming = list(islice(foresee(fight), PHASES - fight.phase + 1)) if fight.round else []
    in_order = (fight.combatants[index] for index in fight.order)
    cards = [_card(fight, who, coming) for who in in_order if not who.removed]
    passed = max(0, (fight.round - 1) * PHASES + fight.phase - 1)
    left = [] if fight.turn == NOBODY else _asked_for(fight, fight.combatants[fight.turn])
    clock = {"round": fight.round_reached, "phase": PHASES if fight.was_won_between_rounds else fight.phase}
    elapsed = round(passed * PHASE_SECONDS + fight.rested, 1)
    return View(clock, cards, fight.turn, left, elapsed, [*_hazards(fight), *clouds_of(fight)])


def _hazards(fight: Fight) -> Iterator[Hazard]:
    for who in fight.combatants:
        for grenade in who.primed:
            if grenade.fuse and not grenade.held:
                weapon, note = who.weapons[grenade.weapon], phrase("in {}", span_words(grenade.fuse))
                yield Hazard(weapon.name, grenade.x, grenade.y, _burst(fight, who, weapon), note)


def _burst(fight: Fight, who: Combatant, weapon: Weapon) -> float:
    return widest_radius(fight, who, weapon) if weapon.kind == Kind.GRENADE else 0.0


def _asked_for(fight: Fight, who: Combatant) -> list[str]:
    asked = "to declare" if is_idle(who) else "ordered"
    return [asked, "near a live grenade"] if is_caught_in_a_blast(fight, who) else [asked]


def timer_words(effect: Effect) -> Phrase | None:
    if effect.ends_on == Tick.NEVER:
        return None
    if waits_for_its_bearer(effect):
        return phrase("through the next acting phase")
    return phrase("once") if effect.ends_on == Tick.USE else phrase("for {}", span_words(effect.left))


def span_words(phases: int) -> str:
    seconds = round(phases * PHASE_SECONDS)
    if seconds > 60:
        return time_words(round(seconds / 60) * 60)
    return counted(phases, "phase") if phases % PHASES else counted(phases // PHASES, "round")


def weapon_summary(weapon: Weapon) -> str:
    ammo = weapon.ammo[weapon.loaded]
    parts = [f"{weapon.skill or 'unskilled'} {weapon.rank}"]
    parts.append(f"DMG {weapon.damage + ammo.damage}, PEN {weapon.pen + ammo.pen}, AD {weapon.ad + ammo.ad}")
    parts.append("close" if weapon.kind == Kind.MELEE else f"{metres(weapon.range)} m")
    gun, counts = weapon.kind == Kind.GUN, weapon.rounds != UNLIMITED
    extras = {
        f"ROF {weapon.rof}" + f" of {'/'.join(map(str, weapon.rofs))}" * (len(weapon.rofs) > 1): gun,
        f"{weapon.rounds}/{weapon.clip} rounds": gun and counts,
        ammo.name: gun and weapon.loaded > 0,
        counted(ammo.clips, "spare clip"): gun and counts and ammo.clips != UNLIMITED,
        f"{weapon.rounds} left": weapon.kind == Kind.GRENADE and counts,
        "IR sight (off)" if weapon.ir_off else "IR sight": weapon.ir_sight,
        **{trait: getattr(weapon, trait.lower().replace(" ", "_")) for trait in _TRAITS},
    }
    return ", ".join([*parts, *(text for text, applies in extras.items() if applies)])


def _card(fight: Fight, who: Combatant, coming: list[Foreseen]) -> Card:
    return Card(
        who,
        order=str(who.dex_in_armor),
        harm={"wounds": who.wounds},
        badges=[
            *_conditions(who),
            *shared_badges(fight, who),
            *(_doings(fight, who) if who.fighting else ()),
            *_grenades(fight, who),
        ],
        phases=_chart(fight, who, coming),
        vitals={"hits": who.hits},
        numbers=_numbers(fight, who),
        gauges=list(_gauges(who)),
        weapons=[
            WeaponCard(
                weapon.name,
                weapon_summary(weapon),
                in_hand=item in (who.in_hand, who.grenade_out),
                bands=_bands(fight, weapon),
                burst=_burst(fight, who, weapon),
            )
            for item, weapon in enumerate(who.weapons)
        ],
        reach=speed(fight, who, Posture.RUNNING),
    )


def _chart(fight: Fight, who: Combatant, coming: list[Foreseen]) -> list[Phrase | None]:
    """An acting phase with no words is free, or has gone by."""
    own = acting_phases(who, fight.tables) if who.fighting and not who.surprised else []
    chart: list[Phrase | None] = [phrase("") if phase in own else None for phase in range(1, PHASES + 1)]
    for moment in coming:
        if (step := moment.steps.get(who.index)) is not None:
            words = step.name if step.chart is None else step.chart
            chart[moment.phase - 1] = phrase(words or "move" * (who.index in moment.moving))
    return chart


def _bands(fight: Fight, weapon: Weapon) -> dict[str, float]:
    ranges = fight.tables.ranges
    if weapon.kind != Kind.GUN:
        return {"reach": ranges.reach} if weapon.kind == Kind.MELEE else {"throw": weapon.range}
    multiples = {"optimum": 1, "medium": ranges.medium, "long": ranges.long, "extreme": ranges.extreme}
    return {"point blank": ranges.point_blank} | {
        band: weapon.range * times for band, times in multiples.items()
    }


def _numbers(fight: Fight, who: Combatant) -> dict[str, str]:
    numbers = {name: str(value) for name, value in stats_in_play(who, fight.tables).items()}
    numbers["Move"] = "/".join(map(metres, (who.walk, who.run, who.sprint_in_armor))) + " m"
    numbers["Phases"] = ",".join(map(str, acting_phases(who, fight.tables)))
    numbers["Full hits"] = str(who.full_hits)
    unusual = {
        "Race": who.race,
        "SCL": who.scl,
        "Armor": who.armor,
        "PV": max(location.pv for location in who.body),
        "Size": who.size.name.lower() if who.size != Size.NORMAL else "",
        **{drug.name: counted(drug.doses, "dose") for drug in who.drugs if drug.doses > 0},
    }
    ranked = {field: ebb_ranks(who) if field == "ebb" else getattr(who, field) for field in RANKED}
    listed = {
        field.capitalize(): ", ".join(f"{name} {rank}" for name, rank in ranks.items())
        for field, ranks in ranked.items()
        if ranks
    }
    return {name: str(value) for name, value in unusual.items() if value} | numbers | listed


def _gauges(who: Combatant) -> Iterator[Gauge]:
    if who.full_flux:
        yield Gauge("flux", who.flux, who.full_flux)
    for part, location in zip(PARTS, who.body, strict=True):
        yield Gauge("hits", location.hits, location.full_hits, member_words(part))
        if location.full_id:
            yield Gauge("armor", location.id, location.full_id, member_words(part))


def _conditions(who: Combatant) -> Iterator[Badge]:
    if who.health == Health.DEAD:
        yield Badge("dead")
        return
    chosen = {
        member_words(who.posture): who.posture != Posture.STANDING and who.fighting,
        "firing stance": who.firing_stance,
        "braced": who.rest,
    }
    found = {
        "unconscious": who.health != Health.UP,
        "fled": who.fled,
        "bleeding": who.wounds > 0,
        **chosen,
        **{f"{member_words(part)} useless": who.body[part].hits <= 0 for part in LIMBS},
    }
    yield from (Badge(name, harmless=name in chosen) for name, applies in found.items() if applies)
    if who.cover:
        yield Badge(f"cover {who.cover}", condition=False)
    for drug in who.drugs:
        if drug.active_for or drug.due_in:
            note = phrase("in {}" if drug.due_in else "for {}", span_words(drug.due_in or drug.active_for))
            yield Badge(drug.name, note, secret=True, condition=False)


def _doings(fight: Fight, who: Combatant) -> Iterator[Badge]:
    if who.bearing != NOBODY:
        target = fight.combatants[who.bearing]
        note = phrase("{} on {}", who.aims, target) if who.aims else phrase("on {}", target)
        yield Badge("aims" if who.aims else "bearing", note, condition=False)
    course = who.course
    notes = {
        "parry": phrase("{}", parry_points(who)) if parry_points(who) else None,
        "going": course_words(fight, course) if course.pace != Posture.STANDING else None,
        "keeping": None
        if course.shuns == NOBODY
        else phrase("{} m from {}", course.gap, fight.combatants[course.shuns]),
        "order": order_words(fight, who, who.order) if who.order.kind != Do.NOTHING else None,
        "Ebb": phrase("about to go off") if who.calculated.kind != Do.NOTHING else None,
    }
    yield from (Badge(name, note, secret=True, condition=False) for name, note in notes.items() if note)


def _grenades(fight: Fight, who: Combatant) -> Iterator[Badge]:
    for grenade in who.primed:
        if grenade.fuse:
            where = "in hand" if grenade.held else f"at {metres(grenade.x)},{metres(grenade.y)}"
            note = phrase("{}, {}", where, span_words(grenade.fuse))
            yield Badge("live grenade", note, secret=fight.map.fog and not grenade.held, condition=False)
