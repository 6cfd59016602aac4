# A crew fights its way across a hangar: crates, a shuttle, a control room and a door that is locked.
system: sins
title: Docking bay 12
map:
  walls:
    - [[0, 0], [34, 0], [34, 22], [0, 22], [0, 0]]
    - [[7, 0], [7, 8], [0, 8]]
    - [[0, 14], [7, 14], [7, 22]]
    - [[26, 22], [26, 16], [34, 16]]
    - {name: Control room glass, kind: window, points: [[26, 17], [26, 21]]}
    - {name: Shuttle, points: [[15, 10], [17, 8.5], [23, 8.5], [23, 13.5], [17, 13.5], [15, 12], [15, 10]]}
    - {name: Fuel drums, kind: low, toughness: 5, points: [[11, 4], [11, 6.5]]}
    - {name: Cargo, kind: low, cover: heavy, points: [[11, 15], [11, 18]]}
    - {name: Loader, kind: low, cover: heavy, points: [[22, 2.5], [22, 5.5]]}
    - {name: Tool carts, kind: low, points: [[21, 16], [21, 19]]}
    - {name: Pallets, kind: low, points: [[28, 8], [28, 12]]}
  doors:
    - {name: Stores, points: [[7, 3], [7, 5]]}
    - {name: Workshop, points: [[3, 14], [5, 14]]}
    - {name: Service door, points: [[7, 18], [7, 20]], secret: true}
    - {name: Control room, points: [[30, 16], [32, 16]], state: locked, lock: 15}
  zones:
    - {name: Coolant leak, at: [17, 3], radius: 2, smoke: true}
    - {name: Cables, points: [[13, 18], [18, 18], [18, 22], [13, 22]], slow: true}
combatants:
  - {name: Renn, side: crew, player: true, at: [5, 12.5], agi: 3, sta: 1, armor: 3, dodge_bonus: 1, fort: 4,
     weapons: [{name: Blaster Rifle, attack: 6}, {name: Grenade, attack: 4, uses: 2}]}
  - {name: Oshka, side: crew, player: true, at: [5, 9.5], species: Wookiee, str: 3, sta: 3, armor: 4, fort: 7,
     weapons: [{name: Heavy Repeating Blaster, attack: 4}]}
  - {name: Pell, side: crew, player: true, at: [2.5, 12], agi: 2, sta: 1, armor: 3, fort: 3, medpacs: 2,
     skills: {treatment: 8, technology: 8}, weapons: [{name: Blaster Pistol, attack: 5}]}
  - {name: Isaro, side: crew, player: true, at: [2.5, 10], agi: 3, fgt: 5, sta: 2, armor: 2, fort: 5,
     traits: [deflect], weapons: [{name: Lightsaber, attack: 7}]}
  - {name: Trooper, template: Stormtrooper, count: 2, side: garrison, at: [29, 8.5]}
  - {name: Sentry, template: Thug, side: garrison, at: [23, 4]}
  - {name: Patrol, template: Thug, side: garrison, at: [22, 17.5]}
  - {name: Deck officer, template: Squad Leader, side: garrison, at: [27.5, 19]}
