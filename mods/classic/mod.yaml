id: classic
name: Classic
version: 1.0.0
description: No Stalker, hunger, returning dead, runes, kits, omens, side ways, stragglers or dimming lantern.
depends: { base: "*" }
enabled: false
