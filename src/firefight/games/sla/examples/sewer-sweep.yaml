# The Ebb, drugs, a grenade and special rounds, in the dark.
system: sla
title: Sweep of the lower sewers
darkness: 4
combatants:
  - name: Ash
    side: operatives
    player: true
    race: Ebon
    str: 7
    dex: 8
    conc: 12
    armor: Light Deathsuit
    skills: {Blast: 6, Pistol: 3, Paramedic: 2}
    at: [-8, 3]
    cover: 2
    weapons:
      - {name: FEN 603, traits: [ir sight], spare_clips: 2}
  - name: Morag
    side: operatives
    player: true
    race: Frother
    str: 11
    dex: 9
    armor: Exo Heavy
    skills: {Blade 2-H: 7, Gymnastics: 2}
    on_drugs: [Ultra Violence]
    drugs: [Kick Start 2]
    at: [3, 0]
    weapons: [Power Claymore]
  - name: Tarn
    side: operatives
    player: true
    race: Shaktar
    str: 11
    dex: 10
    armor: HARD
    skills: {Rifle: 6, Auto/Support: 4, Throw: 3, Unarmed Combat: 3}
    at: [0, -3]
    firing_stance: true
    weapons:
      - {name: FEN AR, traits: [uv sight], fire_mode: 5, ammo: [standard 2, AP 1]}
      - {name: Fragmentation Grenade, rounds: 2}
  - {template: Sewer Beast, count: 4, side: sewer, at: [24, -4], tactic: aggressive}
  - {template: Scav, count: 2, side: sewer, at: [32, 0], cover: 1}
  - {template: Serial Killer, name: The Butcher, alias: Hooded Figure, side: sewer, hidden: true, at: [10, -22]}
