# Conditions that abilities give. All are House.
- {name: Shaken, add: {attack: -2}}
- {name: Blinded, add: {attack: -6, defense: -2}}
- {name: Strung Out, add: {roll: -2, extra phases: -1}}
- name: Burning
  lasts: 3 rounds
  abilities:
    - {when: round starts, says: burns, do: damage self for 2 pen 8 ad 1}
    - {name: Put Out, when: action, says: beats out the flames, do: clear self Burning}
