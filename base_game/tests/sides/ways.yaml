name: A locked way leads nowhere
map: "#@>#"
legend: { ">": { prop: locked_way } }
steps: [right, expect: { said: It is locked., prompt: none, level: proving_ground }]
