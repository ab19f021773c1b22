# The Guild Chest outlives the hero: it is kept in the profile's memory.
systems:
  guild:
    script: guild/guild.rhai
    params: { places: 6 }

props:
  guild_chest:
    name: Guild Chest
    description: What earlier heroes sent up. Walk into it to look.
    sprite: guild_chest
    glyph: "="
    color: "#ffc83d"
    solid: true
    hints: { visit: 1 }
    script: guild/withdraw.rhai

prompts:
  guild_withdraw:
    title: Guild Chest
    text: Take what you need. The rest keeps.
    screen: item_choice
    script: guild/withdraw.rhai
    listing: { label: "{item}", text: "{count} in the chest", hints: { acquire: 1 } }
    cancel: leave
    options:
      leave: { label: Leave }

  guild_offer:
    title: The Guild Chest
    text: Send one item up, for whoever comes after you?
    screen: item_choice
    script: guild/offer.rhai
    listing: { label: "{item}", text: "{note}", hints: { acquire: -1 } }
    cancel: keep
    focus: keep
    options:
      keep: { label: Send nothing }

  guild_full:
    title: The Guild Chest is full
    text: What will make way for {arriving}?
    screen: item_choice
    script: guild/full.rhai
    listing: { label: "{item}", text: "Give up 1 of {count}", hints: { acquire: -1 } }
    options:
      keep: { label: Leave the chest as it is }
