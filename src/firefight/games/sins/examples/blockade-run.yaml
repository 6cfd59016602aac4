# An escape: shake off the TIEs, then flee. In a forecast, read the chance to escape, not to win.
system: sins
title: Blockade run
sides:
  smugglers: {tactic: cautious}
combatants:
  - name: Wayward Star
    template: YT-1300
    side: smugglers
    player: true
    at: [0, 0]
    notes: It cannot jump while a TIE is on its tail. Once both are out, its pilot may `flee`.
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
  - {name: Adamant, template: Imperial Star Destroyer, side: blockade, at: [1400, 0]}
  - {name: TIE, template: TIE Fighter, count: 2, side: blockade, at: [500, 60]}
