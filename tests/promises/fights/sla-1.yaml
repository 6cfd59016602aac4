system: sla
title: Format 1
darkness: 1
rulings: {bleed_every: 3}
combatants:
  - {name: Vex, side: operatives, player: true, dex: 13, str: 8, armor: Body Armour, at: [0, 0], cover: 1,
     skills: {Pistol: 5, Throw: 4, Paramedic: 3}, drugs: [Rush],
     weapons: [{name: Sidearm, skill: Pistol, damage: 8, pen: 4, ad: 2, range: 12, rof: [3, 1], clip: 20, traits: [laser sight]},
               {name: Grenade, rounds: 2}]}
  - {name: Zoë, side: operatives, player: true, race: Ebon, dex: 8, at: [0, 4], skills: {Blast: 4}}
  - {name: Ganger, count: 2, side: gang, dex: 7, str: 12, armor: Padquil Flak, at: [12, 0], skills: {Blade 1-H: 3},
     weapons: [{name: Shiv, skill: Blade 1-H, damage: 3, range: close}]}
  - {name: Sniper, side: gang, hidden: true, dex: 6, at: [60, 10], posture: prone, skills: {Rifle: 4},
     weapons: [{name: Long Gun, skill: Rifle, damage: 10, pen: 6, ad: 3, range: 75, clip: 5, traits: [scope]}]}
