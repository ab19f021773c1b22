id: classic
name: Classic
version: 1.0.0
description: No Stalker, no hunger, no returning dead, and a lantern that never dims.
depends: { base: "*" }
enabled: false
