# A break-in: open the vault, copy the manifests, and be back at the skiff before the port is sealed.
system: sins
title: Customs vault
map:
  walls:
    - [[0, 0], [34, 0], [34, 20], [0, 20], [0, 0]]
    - [[8, 0], [8, 20]]
    - [[8, 13], [34, 13]]
    - [[21, 13], [21, 20]]
    - [[24, 0], [24, 13]]
    - {name: Impounded crates, kind: low, points: [[12, 3], [12, 6]]}
    - {name: Scanner, kind: low, cover: heavy, points: [[18, 7], [18, 10]]}
  doors:
    - {name: Dock door, points: [[8, 6], [8, 9]]}
    - {name: Office door, points: [[13, 13], [15, 13]]}
    - {name: Mess door, points: [[21, 16], [21, 18]]}
    - {name: Vault door, points: [[24, 3], [24, 5]], state: locked, lock: 35, toughness: 20}
  zones:
    - {name: Skiff, at: [3, 7], radius: 3}
tasks:
  - {name: Bypass the vault lock, at: [23.5, 2], skill: technology, dc: 15}
  - {name: Copy the manifests, at: [28, 4], skill: technology, dc: 15, successes: 2}
goals:
  crew: {done: Copy the manifests, reach: Skiff, before: Port sealed}
events:
  - {name: Vault opens, when: {done: Bypass the vault lock}, do: [open Vault door, alert customs]}
  - {name: Night watch, when: {after: Vault opens}, delay: 3, do: [note Boots ring in the mess.]}
  - {name: Port sealed, when: {round: 14}, do: [note The harbor shield comes down.]}
combatants:
  - {name: Ketta, side: crew, player: true, at: [5, 7], agi: 4, sta: 1, armor: 3, fort: 4,
     skills: {technology: 10}, weapons: [{name: Blaster Pistol, attack: 5}]}
  - {name: Bron, side: crew, player: true, at: [6.5, 8], str: 2, sta: 3, armor: 3, fort: 6,
     weapons: [{name: Blaster Rifle, attack: 7}]}
  - {name: Issa, side: crew, player: true, at: [5, 9], agi: 3, sta: 2, armor: 2, fort: 4, medpacs: 2,
     skills: {treatment: 8, technology: 5}, weapons: [{name: Blaster Carbine, attack: 6}]}
  - {name: Inspector, template: Stormtrooper, side: customs, at: [18.8, 8.5]}
  - {name: Clerk, template: Stormtrooper, side: customs, at: [11, 18]}
  - {name: Watch, template: Stormtrooper, count: 4, side: customs, at: [[27, 15], [28, 18], [31, 15], [32, 18]],
     arrives: Night watch}
