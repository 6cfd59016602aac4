system: sla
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
      abilities: [{name: Recover, when: turn ends, save: phys, otherwise: clear self Poisoned}]
tasks:
  - {name: Terminal, at: [22, 5], skill: Computer Use, successes: 2}
goals:
  squad: {done: Terminal, reach: Lift, by: 10}
events:
  - {name: Alarm, when: {opened: Gate}, delay: 2, do: [lock Hatch, note A siren starts.]}
combatants:
  - {name: Kira, side: squad, player: true, dex: 10, str: 8, armor: Body Armour, at: [13, 5], portrait: yard.png, credits: 50, gear: [2 Glow rods],
     skills: {Pistol: 5, Computer Use: 4}, drugs: [Rush], weapons: [FEN 603],
     abilities: [{name: Grit, when: failed check, reroll: true, uses: 1, per: day, ask: true}, {name: Hunter, when: attacking, if: {target: a raider}, add: {damage: 2}}]}
  - {name: Raider, side: raiders, at: [20, 5], conditions: [Poisoned], weapons: [MAC Knife]}
  - {name: Sniper, side: raiders, at: [28, 18], arrives: Alarm, weapons: [FEN 603]}
