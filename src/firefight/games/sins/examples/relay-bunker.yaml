# An assault over open mud on a bunker with firing slits. The tunnel at the back is a secret.
system: sins
title: Relay bunker
map:
  walls:
    - {name: Bunker, points: [[30, 7], [42, 7], [42, 19], [30, 19], [28, 16], [28, 10], [30, 7]]}
    - [[36, 7], [36, 19]]
    - {name: North slit, kind: window, points: [[28, 14], [28, 15.5]]}
    - {name: South slit, kind: window, points: [[28, 10.5], [28, 12]]}
    - {name: Sandbags, kind: low, cover: heavy, points: [[26, 2], [25, 3], [25, 6]]}
    - {name: Wrecked speeder, kind: low, cover: heavy, points: [[12, 16], [13, 19]]}
    - {name: Fallen trunk, kind: low, points: [[10, 4], [11, 9]]}
    - {name: Boulder, points: [[17, 11], [19, 10.5], [20, 12.5], [18.5, 14], [17, 13], [17, 11]]}
    - {name: Camouflage net, kind: curtain, points: [[26, 20], [31, 24]]}
  doors:
    - {name: Bunker door, points: [[32, 7], [34, 7]], state: locked, toughness: 6}
    - {name: Relay room, points: [[36, 12], [36, 14]]}
    - {name: Tunnel, points: [[38, 19], [40, 19]], secret: true}
  zones:
    - {name: Mud, points: [[15, 0], [22, 0], [23, 9], [16, 9]], slow: true}
    - {name: Burning fuel, at: [20, 19], radius: 2.5, smoke: true}
combatants:
  - {name: Captain Dace, side: commandos, player: true, at: [4, 12], agi: 3, sta: 2, armor: 4, fort: 5,
     weapons: [{name: Blaster Rifle, attack: 7}, {name: Grenade, attack: 5, uses: 2}]}
  - {name: Sapper, side: commandos, player: true, at: [3, 7], agi: 2, sta: 1, armor: 4, fort: 4, medpacs: 1,
     skills: {technology: 10, treatment: 6}, weapons: [{name: Blaster Carbine, attack: 5}, {name: Grenade, attack: 5, uses: 2}]}
  - {name: Gunner, side: commandos, player: true, at: [5, 17], str: 2, sta: 3, armor: 4, fort: 6,
     weapons: [{name: Heavy Repeating Blaster, attack: 5}]}
  - {name: Picket, template: Scout Trooper, side: garrison, at: [25.8, 4.5]}
  - {name: Trooper, template: Stormtrooper, count: 2, side: garrison, at: [28.8, 11.5]}
  - {name: Lookout, template: Scout Trooper, side: garrison, at: [31, 22]}
  - {name: Signaller, template: Thug, side: garrison, at: [39, 13]}
