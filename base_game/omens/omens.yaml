# A portal offers two versions of the next labyrinth. An omen is any variant with the tag `omen`.
# Each has a file here. Its `description` is shown as written, so change that with its numbers.
systems:
  omens:
    script: omens/offer.rhai
    params: { choices: 2 }

prompts:
  omen:
    title: Two ways open
    text: Choose the next labyrinth. "Foes" excludes bosses.
    screen: omen_choice
    script: omens/choose.rhai
    # `secret`, since a bot that looked ahead would see the level that the player has yet to see.
    listing: { label: "{variant}", text: "{description}", hints: { acquire: 1, secret: 1 } }
    options:
      either: { label: Toss a coin, hints: { last_resort: 1 } }

screens:
  omen_choice:
    extends: choice
    panels:
      choice:
        at: [100, 6, 280, 258]
        terminal_at: [42, 0, 396, 270]
        widgets:
          options: { lines: 4 }
