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
      tricks: { label: Any tricks of the trade?, then: guide_tricks }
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
      Look before you swing: each of them has one trick, and the ground has several. A doorway holds off a mob, until
      one of them throws something. When the floor is marked in red, step off it. And mind your poultices, for resting
      heals nothing.

  guide_gear:
    extends: guide_quest
    text: >-
      What you wear is what you can do, so read each find. Bombs, elixirs and magic work only from a quick slot. Keep
      your gold for anvils, altars and the merchant, who turns up where no merchant should.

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

  guide_tricks:
    title: Old Marek
    text: A few. Each cost somebody dearly.
    cancel: back
    options:
      ground: { label: How do I use the ground?, then: guide_ground }
      elites: { label: Why do some of them glow?, then: guide_elites }
      lairs: { label: What is behind the sealed gates?, then: guide_lairs }
      runes: { label: What are runes?, when: { rule: runes_are_in_play }, then: guide_runes }
      gold: { label: What is gold good for?, then: guide_gold }
      back: { label: Something else., then: guide }

  guide_ground:
    title: Old Marek
    text: >-
      It takes no sides. Grass and oil burn, and kegs do worse. Water puts out fire and carries lightning. Frost makes
      a bridge of it. And what is pushed into a chasm needs no second blow. Stand where they must cross the worst of it.
    cancel: back
    options:
      back: { label: Tell me more., then: guide_tricks }

  guide_elites:
    extends: guide_ground
    text: >-
      Elites. Tougher than their kin, and each with one more trick, which its colour gives away. Examine it before you
      close in, for your usual answer may be the wrong one. They always carry gold, and something better.

  guide_lairs:
    extends: guide_ground
    text: >-
      The masters. A lair opens when all else in its labyrinth is dead, and its gate falls behind you. So loot, eat and
      spend first. Slay the master, and all your strength returns.

  guide_runes:
    extends: guide_ground
    text: >-
      Each portal offers three, and you take one. It sits in your weapon, armour or amulet, and bends a rule while you
      wear that. Runes of a kind feed each other. Change your gear, and they follow at the next portal.

  guide_gold:
    extends: guide_ground
    text: >-
      An anvil betters a weapon or armour, or reforges its gift, and cracks on the second job. An altar blesses plain
      gear, fills wands or heals, once. The merchant's stock changes. You will not afford it all.
