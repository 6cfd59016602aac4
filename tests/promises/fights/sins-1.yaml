system: sins
title: Format 1
rulings: {shields: first_hit, natural_twenty_as: 20}
sides:
  raiders: {tactic: cautious, morale: 75}
combatants:
  - {name: Kira, side: squad, player: true, initiative: 20, agi: 3, sta: 1, armor: 4, fort: 4, fgt: 4, at: [0, 0],
     cover: light, medpacs: 2, hero_points: 1, skills: {treatment: 8, perception: 3}, traits: [deflect, quick draw],
     weapons: [{name: Repeater, attack: 6, damage: 6, range: [40, 80, 160], modes: [{name: Auto, damage: 5, traits: [multiattack]}]},
               {name: Charge, attack: 4, damage: 6, range: [20, 20, 20], traits: [burst 2, thrown], uses: 2}]}
  - {name: Zoë, side: squad, player: true, initiative: 15, aboard: Skiff, station: pilot, skills: {pilot: 8, gunnery: 5}}
  - {name: Skiff, side: squad, initiative: 1, scale: V, toughness: 9, shields: 3, handling: -2, speed: 40, at: [-5, 5],
     weapons: [{name: Deck Gun, damage: 7, range: [70, 140, 280], traits: [linked 4]}]}
  - {name: Raider, count: 2, side: raiders, initiative: 10, minion: true, armor: 2, at: [15, 0],
     weapons: [{name: Slugthrower, attack: 3, damage: 4, range: [20, 40, 80]}]}
  - {name: Chief, alias: Masked Figure, side: raiders, initiative: 8, size: large, sta: 3, traits: [rage], at: [1.5, 0],
     weapons: [{name: Cleaver, attack: 6, damage: 6, range: close, traits: [penetrating 2]}]}
  - {name: Sniper, side: raiders, hidden: true, initiative: 5, at: [60, 10], notes: On the roof,
     weapons: [{name: Long Gun, attack: 7, damage: 6, range: [40, 80, 160], traits: [telescopic]}]}
