# What one standard round does.
- {name: 10mm, source: house, damage: 8, pen: 4, ad: 2}
- {name: 12mm, source: house, damage: 10, pen: 6, ad: 3}
- {name: 12.7mm, source: house, damage: 14, pen: 8, ad: 4}
- {name: 10g, source: house, damage: 9, pen: 0, ad: 3}
