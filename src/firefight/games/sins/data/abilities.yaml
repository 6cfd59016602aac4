# The rulebook names these three, which the traits `rage`, `fearless` and `force boost N` also give.
- name: Rage
  source: rulebook
  house: [do]
  when: injured
  if: {self: [not Raging, not exhausted, not incapacitated]}
  says: flies into a Rage
  do: set self Raging
- {name: Fearless, source: rulebook, add: {fear: 5}}
- {name: Force Boost, source: rulebook, house: [when, do], when: standard action, do: set self Boosted}

# The rest are House.
- {name: Opportunist, when: attacking, if: {target: dazed}, add: {attack: 2}}
- {name: Point Blank Shot, when: attacking, if: {within: 10, attack: ranged}, add: {damage: 2}}
- {name: Guardian Aura, area: 5, affects: friends, add: {defense: 1}}
- {name: Power Attack, when: attacking, up to: 5, add: {attack: -1, damage: 1}}
- {name: Sharpshooter, when: attacking, ignore: light cover}

- {name: Lucky, when: failed save, uses: 1, reroll: true}
- {name: Heroic Effort, when: [failed save, failed check, missing], cost: 1 hero point, reroll: true, ask: true}
- {name: Hard to Kill, when: injured, at most: staggered, uses: 1, per: day}

- {name: Bodyguard, when: friend hit, range: 2, take the hit: true, uses: 1, per: round}
- {name: Return Bolt, when: deflecting, save: dodge 15, do: reflect at attacker}
- {name: Takedown, when: dropping someone, if: {target: minion}, do: attack nearest enemy}

- name: Force Push
  when: standard action
  range: 10
  save: fort 15
  do: [push target 5m, set target prone]
- name: Force Choke
  when: standard action
  range: 10
  save: fort 15
  do: set target Choking while kept up
- name: Battle Shout
  when: standard action
  area: 10
  affects: enemies
  save: fear 15
  do: set target dazed

- {name: Stun, when: injuring, at most: incapacitated}
- name: Flamethrower
  when: standard action
  cone: 8
  uses: 5
  per: never
  save: dodge 16
  do: [damage target rank 6, set target Burning]
  otherwise: damage target rank 3
- {name: Smoke Grenade, when: standard action, range: 15, uses: 1, per: never, do: smoke 5m for 3 rounds}
- name: Flash Grenade
  when: standard action
  range: 15
  area: 4
  uses: 1
  per: never
  save: fort 15
  do: set target Blinded for 1 round
- name: Snare
  when: standard action
  range: 10
  uses: 1
  per: never
  save: dodge 15
  do: set target Snared
