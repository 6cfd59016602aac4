# What one standard round does. `prices` are those of a clip of each kind that is sold.
- {name: CAF, source: house, fan: [prices], damage: 5, pen: 0, ad: 1, prices: {standard: 1u}}
- {name: 8mm, aka: 8mm long, source: house, fan: [prices], damage: 10, pen: 8, ad: 2,
   prices: {standard: 2c, AP: 3c, HEAP: 3c}}
- {name: 9mm, aka: 9mm BLA, source: house, fan: [prices], damage: 7, pen: 3, ad: 1,
   prices: {standard: 2c, AP: 3c, HP: 3c, HEAP: 4c}}
- {name: 10mm, aka: 10mm Auto, source: house, fan: [prices], damage: 8, pen: 4, ad: 2,
   prices: {standard: 1c, AP: 2c, HP: 3c, HEAP: 2c}}
- {name: 12mm, source: house, fan: [prices], damage: 10, pen: 6, ad: 3,
   prices: {standard: 3c, AP: 4c, HP: 5c, HEAP: 4c, HESH: 6c}}
- {name: 12.7mm, source: house, fan: [prices], damage: 14, pen: 8, ad: 4,
   prices: {standard: 3c, AP: 5c, HP: 6c, HEAP: 5c, HESH: 7c}}
- {name: 17mm, source: house, fan: [prices], damage: 18, pen: 12, ad: 6,
   prices: {standard: 8c, AP: 10c, HP: 12c, HEAP: 10c, HESH: 15c}}
- {name: 10g, aka: 10ga. shot, source: house, fan: [prices], damage: 9, pen: 0, ad: 3, prices: {standard: 3c, slug: 4c}}
- {name: Ball bearing, source: fan, damage: 3, pen: -4, ad: 0}
- {name: Vibro disc, source: fan, damage: 8, pen: 12, ad: 2, prices: {standard: 20c}}
- {name: Chopper pack, source: fan, damage: 15, pen: 8, ad: 6, prices: {standard: 3c}}
