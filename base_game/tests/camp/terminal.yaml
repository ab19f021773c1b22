name: A terminal's HUD names the gear, the meters and the tools
steps:
  - expect: { terminal: ["Adventurer's Sword", Food, Lantern, Dread] }
  - expect: { terminal: ["Explore [Z]", "Map [V]", "Log [H]", "Bestiary [B]", "Keys [K]"] }
