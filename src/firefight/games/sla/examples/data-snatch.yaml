# A job: pull a soft company's ledger from its server, and get back to the van before the building locks down.
system: sla
title: Data snatch
map:
  walls:
    - [[0, 0], [32, 0], [32, 18], [0, 18], [0, 0]]
    - [[8, 0], [8, 18]]
    - [[8, 12], [32, 12]]
    - [[22, 0], [22, 12]]
    - {name: Reception desk, kind: low, cover: heavy, points: [[16, 6], [16, 9]]}
    - {name: Vending machine, kind: low, points: [[11, 2], [11, 4]]}
    - {name: Racks, kind: low, cover: heavy, points: [[26, 5], [26, 9]]}
  doors:
    - {name: Street door, points: [[8, 5], [8, 7]]}
    - {name: Stair door, points: [[19, 12], [21, 12]]}
    - {name: Server room, points: [[22, 3], [22, 5]]}
  zones:
    - {name: Van, at: [3, 6], radius: 3}
tasks:
  - {name: Pull the ledger, at: [29, 3], skill: Computer Subterfuge, dc: 16, successes: 2}
goals:
  operatives: {done: Pull the ledger, reach: Van, by: 14}
events:
  - name: Silent alarm
    when: {opened: Server room}
    delay: 5
    do: [note The lights drop to red., darkness 1]
combatants:
  - {name: Wire, side: operatives, player: true, at: [4, 6], str: 6, dex: 9, armor: Body Armour,
     skills: {Computer Subterfuge: 6, Pistol: 4}, weapons: [FEN 603]}
  - {name: Marrow, side: operatives, player: true, at: [6.5, 6], race: Stormer, str: 13, dex: 9, armor: Exo Heavy,
     skills: {Blade 2-H: 6}, weapons: [Power Claymore]}
  - {name: Tace, side: operatives, player: true, at: [5, 8], str: 8, dex: 9, armor: Body Armour,
     skills: {Rifle: 5, Auto/Support: 3, Paramedic: 3, Computer Subterfuge: 2}, weapons: [FEN AR]}
  - {name: Doorman, template: Shiver, side: security, at: [16.8, 7.5]}
  - {name: Technician, template: Ganger, side: security, at: [27, 8]}
  - {name: Response, template: Insurgent, count: 4, side: security, at: [[27, 14], [28, 16], [30, 14], [31, 16]],
     arrives: Silent alarm}
