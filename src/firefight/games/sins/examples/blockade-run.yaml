# An escape: keep the freighter flying for six rounds, until it is clear of the planet and the jump is plotted.
system: sins
title: Blockade run
tasks:
  - {name: Plot the jump, skill: technology, dc: 23, successes: 3}
goals:
  smugglers: {name: Jump to lightspeed, survive: 6, done: Plot the jump, before: Gravity well}
events:
  - {name: Second flight, when: {round: 3}, do: [note A second flight comes over the horizon.]}
  - name: Gravity well
    when: {round: 9}
    do: [note An interdictor drops out of hyperspace. The stars stay still., set Wayward Star immobile]
combatants:
  - name: Wayward Star
    template: YT-1300
    side: smugglers
    player: true
    at: [0, 0]
  - name: Captain Oro
    side: smugglers
    player: true
    aboard: Wayward Star
    station: pilot
    agi: 3
    sta: 1
    armor: Padded Flight Suit
    fort: 3
    hero_points: 1
    skills: {pilot: 11, gunnery: 4}
    traits: [ace pilot, improved initiative 1]
    weapons: [{name: Heavy Blaster Pistol, attack: 6}]
  - name: Gruuna
    side: smugglers
    player: true
    species: Wookiee
    aboard: Wayward Star
    station: gunner
    str: 3
    sta: 2
    fort: 6
    skills: {gunnery: 8, pilot: 5}
    weapons: [{name: Blaster Carbine, attack: 5}]
  - name: Tinker
    side: smugglers
    player: true
    species: Jawa
    aboard: Wayward Star
    agi: 2
    fort: 2
    medpacs: 2
    skills: {technology: 10, treatment: 5}
  - {name: Adamant, template: Imperial Star Destroyer, side: blockade, at: [700, 0]}
  - {name: TIE, template: TIE Fighter, count: 2, side: blockade, at: [500, 60]}
  - {name: Picket, template: TIE Fighter, count: 4, side: blockade, at: [-700, 250], arrives: Second flight}
