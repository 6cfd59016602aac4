# None of these is in the rulebook's combat chapter, so all are House.
- name: Ebb Shield
  when: action
  cost: 2 flux
  add: {pv: 4}
  lasts: 3 rounds
- name: Fold
  when: action
  cost: 3 flux
  range: 15
  do: move self there
- name: Terrifying
  when: first seen
  if: {target: not Shaken}
  says: is a terrible sight
  save: cool 16
  do: set target Shaken for 2 rounds
- name: Regeneration
  when: round starts
  if: [{self: hurt}, {self: wounded}]
  says: regenerates
  do: heal self for 1
- {name: Lucky, when: failed save, uses: 1, reroll: true}
