screens:
  # Wide enough for an item's name with its affix and its level.
  service_choice:
    extends: choice
    panels:
      choice: { at: [90, 6, 300, 258], terminal_at: [42, 0, 396, 270] }
