# Shields and torpedoes against numbers.
system: sins
title: Dogfight
distance: 400
sides:
  raiders: {morale: 60}
combatants:
  - {name: Red, template: X-wing, count: 2, side: escort, player: true, traits: [ace pilot]}
  - {name: TIE, template: TIE Fighter, count: 6, side: raiders, minion: true}
