# Three operatives clear one floor of a tenement, door by door. One flat has no light.
system: sla
title: Tenement, ninth floor
darkness: 1
map:
  walls:
    - [[0, 0], [30, 0], [30, 17], [0, 17], [0, 0]]
    - [[5, 0], [5, 7], [22, 7], [22, 0]]
    - [[13, 0], [13, 7]]
    - [[5, 17], [5, 10], [22, 10], [22, 17]]
    - [[14, 10], [14, 17]]
    - {name: Bead curtain, kind: curtain, points: [[18, 10], [18, 13.5]]}
    - {name: Serving hatch, kind: window, points: [[22, 2], [22, 4]]}
    - {name: Rubbish, kind: low, points: [[11, 7], [11, 8.5]]}
    - {name: Sofa, kind: low, toughness: 2, points: [[7, 14], [10, 14]]}
    - {name: Vending machine, kind: low, cover: heavy, toughness: 8, points: [[25, 7], [25, 10]]}
    - {name: Counter, kind: low, cover: heavy, points: [[16, 3], [20, 3]]}
  doors:
    - {name: Flat 91, points: [[8, 7], [9.5, 7]]}
    - {name: Flat 92, points: [[8, 10], [9.5, 10]]}
    - {name: Kitchen, points: [[16, 7], [17.5, 7]], state: open}
    - {name: Flat 94, points: [[15.5, 10], [17, 10]], state: locked}
    - {name: Fire door, points: [[22, 7], [22, 10]]}
    - {name: Hole behind the wardrobe, points: [[14, 14], [14, 15.5]], secret: true}
  zones:
    - {name: Unlit flat, points: [[14, 10], [22, 10], [22, 17], [14, 17]], darkness: 4}
    - {name: Burst pipe, at: [27, 3], radius: 2, smoke: true}
combatants:
  - {name: Juno, side: operatives, player: true, at: [3.5, 8.5], str: 7, dex: 9, armor: Body Armour,
     skills: {Pistol: 6, Auto/Support: 3, Paramedic: 3, Lock Picking: 5}, weapons: [{name: FEN 603, traits: [uv sight]}]}
  - {name: Slab, side: operatives, player: true, at: [3, 10.5], race: Stormer, str: 13, dex: 9, armor: Exo Heavy,
     skills: {Blade 2-H: 6}, weapons: [Power Claymore]}
  - {name: Kesh, side: operatives, player: true, at: [2, 7], race: Shaktar, str: 10, dex: 10, armor: Body Armour,
     skills: {Rifle: 5, Auto/Support: 3, Throw: 4}, weapons: [FEN AR, {name: Fragmentation Grenade, rounds: 1}]}
  - {name: Lookout, template: Ganger, side: gang, at: [19, 8.5]}
  - {name: Squatter, template: Ganger, side: gang, at: [8.5, 14.7]}
  - {name: Cook, template: Ganger, side: gang, at: [18, 2.3]}
  - {name: Enforcer, template: Prop, side: gang, at: [25.7, 8.5]}
  - {name: Gunman, template: Ganger, side: gang, at: [10.5, 3]}
  - {name: Boss, template: Gang Boss, side: gang, at: [20, 14]}
