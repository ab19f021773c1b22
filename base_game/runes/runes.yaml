# After each labyrinth the hero takes one of three runes. A rune is an affix that extends `rune`. Each family's file
# defines its runes, and patches them into `families`.
systems:
  runes:
    script: runes/offer.rhai
    params:
      families: {} # for each family, the weight of each of its runes
      choices: 3
      sockets: { weapon: 3, armour: 2, amulet: 2 }
    types:
      families: { each string: { each affix id: int } }
      sockets: { each slot: int }

affixes:
  rune: { name: "{item}", fits: [weapon, armour, amulet] }

prompts:
  rune_offer:
    title: The stone speaks
    text: Take one rune. It works while you wear what holds it.
    screen: rune_choice
    script: runes/take.rhai
    listing: { label: "{affix}", text: "{description}", hints: { acquire: 1 } }
    options:
      move: { label: Move your runes first, hints: { last_resort: 1 } }
      pass: { label: Take none, hints: { last_resort: 1 } }

  rune_bench:
    title: Your runes
    text: Pick one to move it.
    screen: rune_choice
    script: runes/bench.rhai
    listing: { label: "{affix}: {place}", text: "{description}", hints: { last_resort: 1 } }
    cancel: done
    focus: done
    options:
      done: { label: Done }

  rune_socket:
    title: Where to?
    text: A weapon holds {weapon} runes, armour {armour} and an amulet {amulet}.
    screen: socket_choice
    script: runes/socket.rhai
    listing: { label: "{item}", text: "Free sockets: {free}" }
    cancel: back
    options:
      spare: { label: Carry it loose }
      back: { label: Back }

screens:
  rune_choice:
    extends: choice
    panels:
      choice:
        at: [90, 6, 300, 258]
        terminal_at: [42, 0, 396, 270]
        widgets:
          options: { lines: 2 }

  # Wide enough for the details of an item that is full of runes.
  socket_choice:
    extends: item_choice
    panels:
      choice:
        at: [20, 6, 440, 258]
        terminal_at: [0, 0, 480, 270]
