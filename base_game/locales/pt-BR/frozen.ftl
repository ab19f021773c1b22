### Brazilian Portuguese, translated by a model.

## frozen/abominations.yaml

abomination = Abominação
several-things-frozen-into-one = Várias coisas congeladas numa só.
crawler = Rastejante
a-piece-with-a-mind-of-its-own = Um pedaço com vontade própria.
cold-eye = Olho Gélido
the-eye-opens-wide-step-aside = O olho se arregala! Desvie!
glacier-hulk = Colosso Glacial
weak-to-magic = Fraco contra magia.
cold-gaze = Olhar Gélido
it-freezes-step-off-the-marks = Congela. Saia das marcas.
ice-splinters = Lascas de Gelo
n4-damage-step-off-the-marks = 4 de dano. Saia das marcas.

## frozen/cold.yaml

numb = Dormência
n2-less-atk = -2 ATQ.
sheltered = Abrigo
n1-more-def-and-res = +1 DEF e RES.
frostbound = Congelamento
loses-a-turn-wait-it-out = Perde um turno. É só esperar.
hardened = Couro Grosso
cannot-be-frozen-again = Não congela de novo.

## frozen/demons.yaml

demon = Demônio
chain-demon = Demônio Algoz
the-jailer-of-the-ice = O carcereiro do gelo.
sleet-imp = Diabrete Gélido
charge = Investida
step-out-of-the-lane = Saia da frente.
hook = Gancho

## frozen/levels.yaml

the-black-glacier = A Geleira Negra
halls-of-rime = Salões da Geada
throne-of-winter = Trono do Inverno

## frozen/props.yaml

frozen-coffer = Arca Congelada
empty-coffer = Arca Vazia
icebound-pack = Mochila no Gelo
walk-into-it-to-break-the-ice = Esbarre para quebrar o gelo.
broken-ice = Gelo Quebrado
ice-crystal = Cristal de Gelo
horned-idol = Ídolo de Chifres
cold-brazier = Braseiro Frio
even-the-fire-is-freezing = Até o fogo passa frio.
rime = Geada
n2-less-atk-for-whoever-stands-on-it = -2 ATQ para quem estiver nela.
snowdrift = Monte de Neve
n1-more-def-and-res-for-whoever-stands-1c59 = +1 DEF e RES para quem estiver nele.

## frozen/scripts/blinks_when_hurt.rhai

name-blinks-away = { $name } some num piscar!

## frozen/scripts/charges_in_line.rhai

name-lowers-its-horns = { $name } baixa os chifres!
name-skids-to-a-halt = { $name } derrapa e para.

## frozen/scripts/hides_in_dark.rhai

something-stirs-in-the-dark = Algo se mexe no escuro.

## frozen/scripts/hooks_in_line.rhai

name-whirls-its-hook = { $name } gira o gancho!

## frozen/scripts/splits_when_slain.rhai

name-falls-apart-and-the-parts-move = { $name } se parte, e as partes andam!

## frozen/shadows.yaml

shadow = Sombra
gloom = Breu
the-lantern-reaches-only-3-cells = A lanterna só alcança 3 casas.

## frozen/traits.yaml

charges-in-a-line = Investe em linha.
drags-you-in = Puxa você.
unseen-until-close = Só se vê de perto.
splits-when-slain = Ao morrer, se divide.

## frozen/traps.yaml

frost-rune = Runa de Gelo
n2-damage-and-a-turn-lost-in-the-5c7b = 2 de dano e um turno perdido no gelo.
the-rune-flares-white = A runa solta um clarão!
icicle-trap = Gelo Suspenso
icicles-fall-here-a-turn-after-it-is-4fd9 = Estacas de gelo caem um turno após a pisada.
icicles-shake-loose-move = O gelo se solta do teto! Saia daí!
shadow-rift = Fenda Sombria
flings-you-across-the-room-and-dims-the-a90a = Joga você longe e enfraquece a lanterna.
the-dark-gapes = A treva se escancara!
falling-icicles = Estacas de Gelo
n8-damage-step-off-the-mark = 8 de dano. Saia da marca.

## frozen/tyrant.yaml

the-rime-tyrant = Tirano da Geada
crowned-in-ice = Coroado de gelo
lances-stir-under-the-ice = Lanças se agitam sob o gelo!
cloaked-in-night = Envolto em noite
the-tyrant-draws-the-dark-about-him = O Tirano se cobre de trevas!
his-shadows-tear-loose = As sombras dele se soltam!
claws-reach-from-the-dark = Garras saem do escuro!
the-last-winter = O último inverno
his-armour-cracks-and-the-storm-gets-out = A armadura racha, e a tempestade escapa!
hail-gathers-keep-moving = Vem granizo! Não pare!
ice-lances = Lanças de Gelo
step-between-the-rows = Fique entre as fileiras.
night-claws = Garras da Noite
killing-hail = Granizo Mortal
