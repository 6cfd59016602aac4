# Conditions that abilities give. All are House.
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
