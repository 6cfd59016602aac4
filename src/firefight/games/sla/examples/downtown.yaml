# Three operatives against five gangers, in poor light.
system: sla
title: Downtown, level 9
darkness: 2
combatants:
  - name: Vex
    side: operatives
    player: true
    race: Human
    str: 7
    dex: 9
    armor: Body Armour
    skills: {Pistol: 5, Auto/Support: 3, Paramedic: 3}
    at: [0, 0]
    cover: 1
    weapons:
      - {name: FEN 603, traits: [laser sight]}
  - name: Brick
    side: operatives
    player: true
    race: Stormer
    str: 14
    dex: 10
    armor: Exo Heavy
    skills: {Blade 2-H: 7, Gymnastics: 1}
    at: [2, 2]
    weapons:
      - {name: Power Claymore}
  - name: Sliver
    side: operatives
    player: true
    race: Wraith Raider
    str: 6
    dex: 13
    armor: Body Armour
    skills: {Rifle: 7, Marksman: 2}
    at: [-10, 0]
    posture: kneeling
    firing_stance: true
    weapons:
      - {name: FEN 93 GAG, traits: [scope, uv sight]}
  - name: Ganger
    count: 5
    side: gang
    str: 6
    dex: 7
    armor: Padquil Flak
    skills: {Pistol: 5, Auto/Support: 3, Blade 1-H: 3}
    at: [22, 0]
    cover: 1
    weapons:
      - {name: FEN 603}
      - {name: MAC Knife}
