### Brazilian Portuguese, translated by a model.

## catacombs/ground_traps.yaml

slumber-trap = Placa do Sono
puffs-sleep-spores-3-by-3-2-less-b3aa = Solta esporos do sono, 3 por 3: -2 ATQ.
spores-billow-out-how-restful = Sobe uma nuvem de esporos. Que sossego.
gas-trap = Placa de Gás
leaks-poison-gas-1-damage-a-round-to-6ebe = Vaza gás venenoso: 1 de dano por turno nos vivos.
green-gas-hisses-out = Um gás verde escapa chiando!
rot-trap = Placa Podre
leaks-rot-gas-which-a-spark-makes-explode = Vaza gás podre, que explode com uma faísca.
something-long-dead-breathes-out = Algo morto há tempos solta o bafo.
flood-trap = Placa de Enchente
floods-the-bare-floor-with-shallow-water-5-1561 = Cobre o chão livre de água rasa, 5 por 5.
water-wells-up-between-the-slabs = Brota água entre as lajes!
shock-trap = Placa de Choque
lightning-a-turn-later-3-damage-and-4-c896 = Raio após um turno: 3 de dano, e 4 pela água.
the-air-crackles-get-somewhere-dry = O ar estala! Vá para o seco!
censer-trap = Turíbulo Oculto
spills-holy-mist-3-damage-a-round-to-9ad3 = Névoa santa: 3 de dano por turno em mortos-vivos.
the-censer-tips-the-dead-disapprove = O turíbulo tomba. Os mortos não aprovam.
gathering-charge = Raio Iminente
n3-damage-step-off-the-mark-and-out-b9d5 = 3 de dano. Saia da marca, e da água.

## caves/ground_traps.yaml

fire-trap = Placa de Fogo
sets-its-own-cell-on-fire-2-damage-259f = Incendeia a própria casa: 2 de dano por turno.
flames-leap-up = Chamas saltam do chão!
oil-trap = Placa de Óleo
spills-oil-on-the-bare-floor-3-by-8089 = Derrama óleo no chão livre, 3 por 3.
oil-glugs-out-nobody-light-anything = O óleo escorre. Ninguém acenda nada.
alarm-trap = Alarme
wakes-every-enemy-within-12-steps = Acorda todo inimigo a até 12 passos.
a-gong-announces-a-visitor = Um gongo anuncia visita.
rockfall-trap = Teto Solto
two-turns-after-a-step-rocks-fall-5-b3ba = Pedras dois turnos após a pisada: 5 de dano, 3 por 3.
the-ceiling-groans-move = O teto range! Saia daí!
net-trap = Rede Oculta
holds-you-for-a-turn-and-webs-the-70c7 = Prende por um turno e cobre o chão de teias, 3 por 3.
a-sticky-net-drops = Cai uma rede grudenta!
cave-in = Desmoronamento

## frozen/ground_traps.yaml

geyser-trap = Gêiser Oculto
n2-damage-with-steam-and-shallow-water-3-e9ab = 2 de dano, com vapor e água rasa, 3 por 3.
a-geyser-bursts-from-the-floor = Um gêiser irrompe do chão!
hellfire-rune = Runa Infernal
two-turns-after-a-step-6-damage-and-c6db = Dois turnos após a pisada: 6 de dano e fogo, 3 por 3.
the-rune-glows-red-move = A runa fica em brasa! Saia daí!
blizzard-trap = Runa de Nevasca
freezes-water-and-lays-rime-2-less-atk-ac6e = Congela a água e espalha geada (-2 ATQ), 5 por 5.
the-weather-takes-a-turn = O tempo vira.
murk-trap = Runa de Negrume
pours-out-murk-which-no-lantern-reaches-through = Despeja negrume, que lanterna nenhuma atravessa.
the-dark-boils-over = A treva transborda!
rising-hellfire = Erupção Infernal
