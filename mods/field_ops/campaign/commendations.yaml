# The game's deeds, in the order of their list. A number in `params` is also in its deed's description.
deeds:
  wet_feet:
    name: Wet feet
    description: Complete a mission.
    icon: extraction
  by_the_book:
    name: By the book
    description: Earn an S.
    icon: rank_s
  lullaby:
    name: Lullaby
    description: Complete a mission with 5 knockouts and no kill.
    icon: sleeper
  plan_b:
    name: Plan B
    description: Complete a mission in spite of 2 alerts.
    icon: charge
  day_in_court:
    name: Day in court
    description: Take Shrike alive.
    icon: documents
    secret: true
  nothing_but_quiet:
    name: Nothing but quiet
    description: Earn an S in 6 different missions.
    icon: uniform_jungle
    count: 6

systems:
  commendations:
    script: campaign/commendations.rhai
    params: { knockouts: 5, alerts: 2 }
