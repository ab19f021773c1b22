actors:
  guide:
    extends: townsperson
    name: Old Marek
    description: The guide. Walk into him to talk.
    sprite: guide
    glyph: G
    talk: { guide: {} }

# A mod adds a topic by patching in an option whose `then` names a prompt of its own.
prompts:
  guide:
    title: Old Marek
    text: Another one for the dark. Ask what you like; it is the only thing here that is free.
    cancel: leave
    options:
      quest: { label: "What is down there?", then: guide_quest }
      fighting: { label: How do I win a fight?, then: guide_fighting }
      gear: { label: What should I carry?, then: guide_gear }
      death: { label: And if I die?, then: guide_death }
      survival: { label: What else can kill me?, when: { rule: has_survival_topics }, then: guide_survival }
      leave: { label: Farewell. }

  guide_quest:
    title: Old Marek
    text: >-
      Ten labyrinths: goblin caves, then catacombs, then a hell of ice. Slay all that lives in one, and a portal opens to the
      next. At the bottom something is waking, and if it wakes there will be no camp to come back to.
    cancel: back
    options:
      back: { label: Tell me more., then: guide }

  guide_fighting:
    extends: guide_quest
    text: >-
      Stand in a doorway, where only one can reach you. Wait, and let them walk onto your blade. When the floor is marked
      in red, step off it. And mind your poultices, for resting heals nothing.

  guide_gear:
    extends: guide_quest
    text: >-
      What you wear is what you can do, so read each find. Bombs, elixirs and magic work only from a quick slot. Keep your
      gold for the merchant, who turns up where no merchant should.

  guide_death:
    extends: guide_quest
    text: >-
      Then another takes up the lantern. After each of the first three masters you may send one thing up to the Guild Chest
      here, and whoever comes after you may take it out.

  # Each survival system patches its topic into this prompt, with a `when` that is true while the system is on.
  # The system also makes `has_survival_topics` true, so that the guide never offers an empty list.
  guide_survival:
    title: Old Marek
    text: Apart from everything with teeth? Ask.
    cancel: back
    options:
      back: { label: Something else., then: guide }
