# Conditions that abilities give. All are House.
- name: Raging
  label: Rage
  lasts: 5 rounds
  sustained: true
  harmless: true
  add: {defense: -2}
  abilities:
    - {when: attacking, if: {attack: close}, add: {attack: 2, damage: 2}}
    - {when: it ends, says: comes out of the Rage, do: tire self}
- {name: Boosted, label: Force Boost, lasts: 1 round, sustained: true, harmless: true, add: {toughness: 1}}
- name: Burning
  abilities:
    - {when: turn starts, says: burns, do: damage self rank 3}
    - {name: Put Out, when: move action, says: beats out the flames, do: clear self Burning}
- name: Choking
  counts as: [immobile, vulnerable]
  abilities:
    - {when: turn starts, says: chokes, do: damage self rank 4}
- {name: Blinded, counts as: [vulnerable, hindered], add: {attack: -5}}
- name: Snared
  counts as: [immobile, vulnerable]
  abilities:
    - {name: Wriggle Free, when: move action, save: dodge 15, otherwise: clear self Snared}
