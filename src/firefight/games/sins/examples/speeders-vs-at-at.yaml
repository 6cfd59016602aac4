# The speeders' guns hardly mark an AT-AT. A tow cable can bring it down.
system: sins
title: Speeders against an AT-AT
distance: 200
combatants:
  - {name: Speeder, template: Airspeeder, count: 2, side: flight, player: true, traits: [ace pilot]}
  - {template: AT-AT, side: column}
