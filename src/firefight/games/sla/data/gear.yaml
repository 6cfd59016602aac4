# Prices of what changes no number. The rest are in `gear/`, which is read only when a search gets that far.
# As a gun's `traits`, these four do count, and cost the same.
- {name: Laser Painter, source: fan, price: 5c, aka: laser sight}
- {name: Telesight, source: fan, price: 10c, aka: scope}
- {name: Bipod, source: fan, price: 20c}
- {name: IR/UV Nightsight, source: fan, price: 10c, aka: [ir sight, uv sight]}
