# An encounter in several files: a spreadsheet, a character and the group's own content.
system: sins
title: Trouble in the cantina
distance: 10
sides:
  locals: {morale: 40}
content: house.yaml
roster: roster.csv
combatants:
  - {file: kira.yaml, side: crew, cover: light}
