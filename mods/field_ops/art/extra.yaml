# Recolourings.
sprites:
  shrike:
    extends: officer
    colors: { q: "#35244c", r: "#b04aa0", "7": "#6e3a5e", "8": "#a85a8c", y: "#a4f4f0", a: "#d2dcdc", b: "#a2b0b8" }
  safe_open:
    extends: safe
    colors: { "5": "#1c232b", "6": "#2b343e", "7": "#36414b", "8": "#4f5c69", y: "#4f5c69", m: "#2b343e" }
  generator_off:
    extends: generator
    animations: { idle: [0] }
    colors: { y: "#68523a", m: "#4f3d2f", z: "#96784d", o: "#5a4634", r: "#2b343e", h: "#2b343e", i: "#36414b" }
