# One character for each colour that sprites are drawn with. "." is always transparent.
palettes:
  main:
    colors:
      "0": "#06080b" # void
      "1": "#10141a" # ink
      "2": "#1c232b" # gunmetal dark
      "3": "#2b343e" # gunmetal
      "4": "#36414b" # gunmetal light
      "5": "#4f5c69" # steel dark
      "6": "#74838f" # steel
      "7": "#a2b0b8" # steel light
      "8": "#d2dcdc" # silver
      "9": "#fbfaee" # white
      "d": "#0d1d1a" # canopy dark
      "e": "#16352b" # canopy
      "f": "#22553b" # canopy light
      "g": "#37803f" # leaf dark
      "h": "#68b548" # leaf
      "i": "#b8e46c" # leaf light
      "E": "#292c1f" # loam dark
      "F": "#333725" # loam
      "G": "#40442c" # loam light
      "H": "#566133" # olive dark
      "I": "#808d47" # olive
      "J": "#b1bc6a" # olive light
      "a": "#36231f" # umber
      "b": "#6b4229" # brown
      "c": "#a56c3b" # leather
      "K": "#4f3d2f" # dusk sand dark
      "L": "#5a4634" # dusk sand
      "M": "#68523a" # dusk sand light
      "N": "#96784d" # khaki dark
      "O": "#c8a86b" # khaki
      "P": "#f0dca2" # khaki light
      "Q": "#74402f" # sandstone dark
      "R": "#a65f3d" # sandstone
      "S": "#d4915a" # sandstone light
      "k": "#dd946c" # skin shade
      "l": "#ffcfa2" # skin
      "p": "#541a26" # wine
      "q": "#a82c34" # red dark
      "r": "#f04f40" # red
      "o": "#f78c2e" # orange
      "m": "#bb7a20" # ochre
      "y": "#ffc940" # amber
      "z": "#fff2a0" # flame
      "n": "#18223a" # night
      "s": "#2a3a59" # night light
      "v": "#3a4b69" # night snow dark
      "w": "#435676" # night snow
      "x": "#516789" # night snow light
      "t": "#88a6cb" # snow shade
      "u": "#c6def2" # snow
      "B": "#3269bd" # blue
      "C": "#52aaec" # azure
      "D": "#a4f4f0" # ice
      "U": "#1a5f68" # teal dark
      "T": "#2ba39f" # teal
      "j": "#62dcc4" # teal light
      "V": "#35244c" # dusk
      "W": "#6e3a5e" # dusk light
      "X": "#b8565a" # afterglow
