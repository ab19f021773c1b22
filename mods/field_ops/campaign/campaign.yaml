traits:
  # Puts a mission on the list. Its level and its quest share the id that `site` names.
  #   opens_at: the agent's level;  par: the turns allowed before the score suffers
  #   experience: for the first completion
  #   briefing, aftermath: the `text` before and after;  objectives: those of the quest
  mission:
    script: campaign/mission.rhai
    params:
      site:
      name:
      terrain: jungle
      opens_at: 1
      par: 100
      experience: 100
      is_finale: false
      briefing: {}
      aftermath: {}
      objectives: {}
    ids: { site: levels }
    choices: { terrain: [jungle, desert, tundra] }

systems:
  briefings: { script: campaign/briefings.rhai }
  debrief: { script: campaign/debrief.rhai }

prompts:
  registered:
    title: You are registered
    text: >-
      Three years ago the Orsa dam opened by itself in the night. It took a valley, your teacher Shrike, and your left
      arm. Now a private army called the Concession is buying up riverbanks, and somebody has started ringing dams to
      ask what they would pay to stay shut.
    screen: registered
    script: campaign/menus.rhai
    options:
      missions: { label: On to the missions }

  missions:
    title: Missions
    screen: missions
    script: campaign/menus.rhai
    listing: { label: "{name}", text: "{terrain} · {status} {rank}" }
    cancel: hideout
    options:
      hideout: { label: Walk around the hideout }

  details:
    title: "{name}"
    text: "{briefing}"
    screen: details
    script: campaign/menus.rhai
    cancel: back
    options:
      start: { label: Start }
      back: { label: Back }

  debrief:
    title: "{name}: complete"
    text: "{aftermath}"
    screen: debrief
    script: campaign/menus.rhai
    cancel: continue
    options:
      continue: { label: Continue }
