# The skills are the ranks before the training package.
system: sla
name: Vex
player: true
race: Human
str: 7
dex: 9
skills: {Pistol: 4, Auto/Support: 3, Paramedic: 1}
package: Strike Squad
close_combat_skill: Blade 1-H
armor: Body Armour
weapons:
  - {name: FEN 603, traits: [laser sight]}
  - MAC Knife
