# One character for each colour that sprites are drawn with. "." is always transparent.
palettes:
  main:
    colors:
      "0": "#07060d" # void
      "1": "#17121f" # ink
      "2": "#292433" # floor dark
      "3": "#322b3a" # floor
      "4": "#3e3543" # floor light
      "5": "#564753" # rock dark
      "6": "#786261" # rock
      "7": "#a08672" # rock light
      "8": "#cfb68e" # bone shade
      "9": "#fff4dc" # bone
      "s": "#4a5878" # steel dark
      "t": "#8297b5" # steel
      "u": "#c8dbe8" # steel light
      "f": "#1d4038" # moss
      "g": "#37803f" # green dark
      "h": "#6fbd43" # green
      "i": "#bfe866" # lime
      "p": "#4f1630" # wine
      "q": "#a3283a" # red dark
      "r": "#e84c40" # red
      "o": "#f58a2e" # orange
      "m": "#b8721f" # ochre
      "y": "#ffc83d" # gold
      "z": "#fff09a" # flame
      "a": "#3f2426" # umber
      "b": "#75412a" # brown
      "c": "#ad6d3b" # leather
      "k": "#dd8c66" # skin shade
      "l": "#ffcb9c" # skin
      "A": "#1e2a5e" # navy
      "B": "#2f5fbb" # blue
      "C": "#45a2ec" # azure
      "D": "#94f2f0" # ice
      "T": "#2a9c98" # teal
      "V": "#3f1f63" # violet dark
      "W": "#7a3bb3" # violet
      "X": "#b967e6" # orchid
      "Y": "#f7b4f5" # pink
      "M": "#161c2c" # memory dark
      "N": "#2c3852" # memory
