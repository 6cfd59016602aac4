# Rifles cannot scratch a walker, so everything depends on keeping the rocket launchers firing.
system: sins
title: Rockets against a walker
sides:
  partisans: {tactic: cautious}
combatants:
  - name: Rocketeer
    count: 2
    side: partisans
    player: true
    agi: 3
    sta: 2
    dodge_bonus: 2
    armor: Blast Vest
    fort: 5
    at: [0, 0]
    cover: light
    weapons:
      - {name: Rocket Launcher, attack: 7, uses: 6}
      - {name: Blaster Pistol, attack: 5}
  - name: Sapper
    side: partisans
    player: true
    species: Ewok
    agi: 3
    dodge_bonus: 1
    fort: 3
    skills: {stealth: 6, treatment: 5}
    medpacs: 1
    at: [20, 14]
    weapons:
      - {name: Thermal Detonator, attack: 6, uses: 3}
      - {name: Blaster Carbine, attack: 5}
  - {template: AT-ST, side: garrison, at: [55, 5]}
