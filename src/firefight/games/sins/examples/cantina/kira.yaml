system: sins
name: Kira
player: true
species: Twi'lek
agi: 3
sta: 1
dodge_bonus: 2
armor: Scout Armor
fort: 4
talents: [quick draw]
weapons:
  - {name: Heavy Blaster Pistol, attack: 6}
