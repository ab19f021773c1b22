### Brazilian Portuguese, translated by a model.

## ground/burning.yaml

a-fuse-hisses = Um pavio chia!
the-rot-gas-explodes = O gás podre explode!
walk-into-it-to-light-its-fuse-then-14ea = Esbarre para acender o pavio. Depois, saia de perto.
lit-keg = Barril Aceso
not-for-long = Por pouco tempo.
fire-bowl = Tacho de Brasas
walk-into-it-to-spill-its-coals-away-c94d = Esbarre para virar as brasas para o outro lado.
tipped-bowl = Tacho Virado
burning-fuse = Pavio Aceso
n6-damage-and-fire-keep-off-the-marks = 6 de dano e fogo. Evite as marcas.

## ground/doors.yaml

door = Porta
anyone-can-open-it-it-keeps-out-sight-34bb = Qualquer um abre. Barra a visão e o gás.
open-door = Porta Aberta
stand-beside-it-to-shut-it = Fique ao lado para fechar.
locked-door = Porta Trancada
its-key-is-somewhere-on-this-side = A chave está em algum lugar deste lado.
portcullis = Grade
a-lever-lifts-it-shots-pass-through-the-0a61 = Sobe com uma alavanca. Tiros passam pelas barras.
raised-portcullis = Grade Erguida
barricade = Barricada
dry-timber-a-flame-or-a-blast-would-71f2 = Madeira seca. Uma chama ou explosão abre caminho.
secret-door = Porta Secreta
cracked-wall = Parede Rachada
iron-key = Chave de Ferro
fits-any-locked-door-once = Abre qualquer porta trancada, uma vez.
lever = Alavanca
lifts-every-portcullis-in-the-labyrinth = Ergue todas as grades do labirinto.
pulled-lever = Alavanca Puxada

## ground/fields.yaml

fire = Fogo
burns-whoever-ends-a-round-in-it = Queima quem terminar o turno nele.
blocks-the-view-where-it-is-thick = Tapa a visão onde se adensa.
steam = Vapor
poison-gas = Gás Venenoso
harms-whoever-ends-a-round-in-it-but-3b4b = Fere quem terminar o turno nele, menos mortos-vivos.
rot-gas = Gás Podre
harmless-until-a-spark-makes-it-explode = Inofensivo, até explodir com uma faísca.
sleep-spores = Esporos do Sono
whoever-ends-a-round-in-them-grows-drowsy-72c6 = Dão sono em quem terminar o turno neles: -2 ATQ.
frost = Friagem
freezes-water-crusts-lava-and-puts-out-fire = Congela água, endurece lava e apaga fogo.
holy-mist = Névoa Santa
murk = Negrume
no-lantern-reaches-through-it-fire-eats-it = Lanterna nenhuma o atravessa. O fogo o consome.
drowsy = Sonolência

## ground/flasks.yaml

fire-flask = Frasco de Fogo
sets-a-cell-and-the-four-beside-it-4ef2 = Incendeia uma casa e as quatro vizinhas.
frost-flask = Frasco de Friagem
freezes-a-bridge-across-water-or-lava-and-80b1 = Congela uma ponte sobre água ou lava, e apaga fogo.
storm-flask = Frasco de Raios
its-lightning-runs-through-water-to-everyone-in-6127 = O raio corre pela água e atinge todos nela.

## ground/plants.yaml

tall-grass = Capim Alto
blocks-the-view-until-trampled-it-burns-well = Tapa a visão até ser pisado. Queima bem.
trampled-grass = Capim Pisado
it-hides-nothing-now-but-still-burns = Já não esconde nada, mas ainda queima.
glow-moss = Musgo Luminoso
shows-who-is-near-it-even-from-afar = Revela quem está perto dele, mesmo de longe.
web = Teia
holds-the-first-to-walk-into-it-it-82ad = Prende o primeiro que entrar. Pega fogo.
oil = Óleo
one-spark-and-the-whole-pool-goes-up = Uma faísca, e lá se vai a poça inteira.
ash = Cinzas
nothing-is-left-to-burn = Não sobrou o que queimar.

## ground/reactions.yaml

lightning-runs-through-the-water = O raio corre pela água!
the-iron-froths-away = O ferro se desfaz em espuma.

## ground/scripts/shuts_doors.rhai

no-empty-doorway-with-an-open-door-is-8ed7 = Não há porta aberta e desimpedida ao seu lado.

## ground/stone.yaml

chasm = Abismo
whatever-is-pushed-in-stays-down-there = O que for empurrado para lá, lá fica.
rope-bridge = Ponte de Corda
sound-enough-until-somebody-lights-it = Bem firme, até alguém pôr fogo.
burning-bridge = Ponte em Chamas
it-falls-when-the-flames-die-down-get-e082 = Cai quando o fogo baixar. Saia daí!
stone-bridge = Ponte de Pedra
this-one-does-not-burn = Esta não queima.
scree = Cascalho
loose-stones-but-they-bear-your-weight = Pedras soltas, mas aguentam seu peso.
hellfire-lava = Lava Infernal
falling-in-does-12-damage-frost-crusts-it-e60a = Cair nela dá 12 de dano. A friagem a endurece.
lava-crust = Crosta de Lava
it-bears-a-walker-but-not-a-blast = Aguenta passos, mas não uma explosão.
hellfire-vent = Fenda Infernal
belches-fire-every-8-rounds = Arrota fogo a cada 8 turnos.
rot-vent = Fenda Podre
leaks-rot-gas-mind-your-flames = Vaza gás podre. Cuidado com o fogo.
holy-ground = Solo Sagrado
n3-damage-a-round-to-the-undead = 3 de dano por turno em mortos-vivos.
defiled-ground = Solo Profanado
the-undead-heal-1-a-round-here = Aqui, mortos-vivos curam 1 por turno.

## ground/water.yaml

shallow-water = Água Rasa
stops-fire-and-carries-lightning = Detém o fogo e conduz raios.
deep-water = Água Funda
too-deep-to-wade-falling-in-does-2-6f4a = Não dá pé. Cair nela dá 2 de dano.
ice = Gelo
your-first-step-slides-what-is-pushed-slides-e6fd = O 1º passo escorrega. O que é empurrado vai longe.
thin-ice = Gelo Fino
bears-one-crossing-fire-or-a-blast-breaks-e92d = Aguenta uma travessia. Quebra com fogo ou explosão.
cracked-ice = Gelo Rachado
the-next-to-step-on-it-goes-through = O próximo que pisar afunda.

## library/ground.yaml

somewhere-chains-rattle = Em algum lugar, correntes rangem.

## screens/hud.yaml

shut-door = Fechar porta
