# An encounter in several files: a spreadsheet, a character and the group's own content.
system: sla
title: Raid on the warehouse
distance: 25
sides:
  gang: {morale: 80}
darkness: 1
content: house.yaml
roster: roster.csv
combatants:
  - {file: vex.yaml, side: operatives, cover: 3}
