# One character for each colour that sprites are drawn with. "." is always transparent.
palettes:
  main:
    colors:
      "0": "#0c0a18" # void
      "1": "#1b1428" # ink
      "_": "#1b142848" # shadow
      "2": "#2c2738" # stone darkest
      "3": "#3d384d" # stone dark
      "4": "#58536b" # stone
      "5": "#7f7a92" # stone light
      "6": "#b0abbd" # stone lightest
      "A": "#1c2350" # night
      "N": "#323f73" # dusk
      "s": "#55679e" # snow in deep shade
      "t": "#8098c6" # snow in shade
      "U": "#9fb6da" # snow hollow
      "u": "#adc3e3" # snow on the ground
      "x": "#bdd1ec" # snow ridge
      "v": "#d9e8f8" # fresh snow shade
      "w": "#fbfdff" # fresh snow
      "I": "#27507f" # sheet ice
      "H": "#2f639b" # ice dark
      "B": "#3c8ed4" # blue
      "C": "#6ccbf0" # ice
      "D": "#bdf6fa" # ice light
      "f": "#12363a" # fir dark
      "g": "#1f6648" # fir
      "h": "#3ea052" # green
      "i": "#9bdc62" # lime
      "T": "#2fa8a0" # teal
      "p": "#5c1630" # wine
      "q": "#a82238" # red dark
      "r": "#e8443c" # red
      "R": "#ff8a70" # red light
      "m": "#b8721f" # ochre
      "o": "#f58a2e" # orange
      "y": "#ffc93f" # gold
      "z": "#fff2a0" # flame
      "a": "#3c2226" # umber
      "b": "#683c2c" # wood dark
      "c": "#96603a" # wood
      "d": "#c48c50" # wood light
      "e": "#e9c690" # straw
      "9": "#fff2d8" # cream
      "k": "#dd8c66" # skin shade
      "l": "#ffcfa4" # skin
      "V": "#3e2066" # violet dark
      "W": "#7a3fb8" # violet
      "X": "#bb70ea" # orchid
      "Y": "#f9bdf2" # pink
      "E": "#633c2c" # floorboard
      "F": "#4f2f26" # floorboard seam
      "J": "#27494c" # factory tile dark
      "K": "#31585a" # factory tile
      "L": "#342e42" # cave floor
