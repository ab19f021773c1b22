name: The key is fetched and the game is won
steps:
  - left
  - choose leave
  - expect: { quests: { lost_key: active } }
  - walk: 5 1
  - expect: { level: cellar }
  - repeat: 4 wait
  - repeat: 2 right
  - expect: { enemies: 0 }
  - walk: 7 1
  - walk: 1 1
  - walk: 1 1
  - choose give
  - expect: { outcome: won }
