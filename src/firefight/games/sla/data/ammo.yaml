# These add to the gun's numbers.
- {name: standard, aka: STD, source: house}
- {name: AP, aka: Armor Piercing, source: house, damage: -2, pen: +4}
- {name: HP, aka: Hollow Point, source: house, damage: +2, pen: -3}
- {name: HEAP, source: house, damage: -1, pen: +3, ad: +1}
- {name: HESH, source: house, damage: +1, pen: -3, ad: +4}
- {name: slug, source: house, damage: +1, pen: +3}
- name: Incendiary
  source: house
  pen: -2
  abilities:
    - {when: hitting, do: set target Burning}
