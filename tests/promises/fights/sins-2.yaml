system: sins
title: Format 2
map:
  file: yard.png
  width: 30
  walls: [[[14, 1], [24, 1], [24, 11], [14, 11], [14, 1]], {kind: low, points: [[6, 8], [6, 12]]}]
  doors: [{name: Gate, points: [[14, 4], [14, 6]]}, {name: Hatch, secret: true, points: [[24, 4], [24, 6]]}]
  zones: [{name: Lift, at: [3, 5], radius: 2}, {name: Mud, slow: true, points: [[8, 14], [12, 14], [12, 18]]}]
content:
  conditions:
    - name: Poisoned
      add: {attack: -2}
      abilities: [{name: Recover, when: turn ends, save: fort 15, otherwise: clear self Poisoned}]
tasks:
  - {name: Terminal, at: [22, 5], skill: technology, successes: 2}
goals:
  squad: {done: Terminal, reach: Lift, by: 10}
events:
  - {name: Alarm, when: {opened: Gate}, delay: 2, do: [lock Hatch, note A siren starts.]}
combatants:
  - {name: Kira, side: squad, player: true, initiative: 20, armor: 4, at: [13, 5], portrait: yard.png, credits: 50, gear: [2 Glow rods],
     skills: {technology: 9}, weapons: [Blaster Pistol],
     abilities: [{name: Grit, when: failed check, reroll: true, uses: 1, per: day, ask: true}, {name: Hunter, when: attacking, if: {target: a raider}, add: {damage: 2}}]}
  - {name: Raider, side: raiders, initiative: 10, at: [20, 5], conditions: [Poisoned], weapons: [Blaster Rifle]}
  - {name: Sniper, side: raiders, initiative: 5, at: [28, 18], arrives: Alarm, weapons: [Blaster Rifle]}
