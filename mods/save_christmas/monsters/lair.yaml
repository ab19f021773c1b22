# A burrow holds an endless supply of its level's `burrowers`.
props:
  lair:
    name: Burrow
    description: Something is always at home. Good for practice.
    sprite: burrow
    glyph: "0"
    color: "#ffb0a0"
    solid: true
    talk: lair

prompts:
  lair:
    title: "{speaker}"
    text: Something is snoring down there. It sounds about your size.
    script: monsters/lair.rhai
    cancel: leave
    options:
      knock: { label: Wake it for a battle. }
      leave: { label: Let it sleep. }
