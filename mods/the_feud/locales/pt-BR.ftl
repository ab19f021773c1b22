### Brazilian Portuguese, translated by a model.

## cistern.yaml

the-mice = Os Ratos
the-frogs = As Rãs
the-disputed-cistern = A Cisterna Disputada
mouse-runner = Rato Corredor
mouse-pikeman = Rato Lanceiro
frog-bruiser = Rã Brigona
frog-caller = Rã Feiticeira
old-pincer = Velho Pinça
too-wide-for-a-doorway = Largo demais para uma porta.
caster-slaps-up-a-wave = { $caster } levanta uma onda!
shelled = Blindado
cracked = Rachado
the-shell-cracks-and-old-pincer-quickens = A casca racha, e o Velho Pinça acelera!
surge = Enxurrada
marks-a-line-of-5-cells-a-wave-c467 = Marca uma linha de 5 casas. Uma onda a atinge um turno depois.
wave = Onda
a-wave-is-about-to-break-here = Uma onda vai quebrar aqui.

## items.yaml

drink-it-to-learn-what-it-does = Beba para saber o que faz.
amber-potion = Poção Âmbar
murky-potion = Poção Turva
rosy-potion = Poção Rosada
inky-potion = Poção Escura
milky-potion = Poção Leitosa
potion-of-haste = Poção da Pressa
you-act-twice-a-round-for-6-rounds = Você age duas vezes por rodada, por 6 rodadas.
potion-of-grudges = Poção do Rancor
n1-atk-for-40-rounds-up-to-3-1ed1 = +1 ATQ por 40 rodadas. Até 3 doses se somam.
potion-of-mending = Poção de Cura
restores-7-health = Restaura 7 de vida.
bog-water = Água do Brejo
poisons-you-for-2-rounds = Envenena você por 2 rodadas.
wand-of-mud = Varinha de Lama
deals-mag-2-to-an-enemy-and-halves-1752 = Causa MAG + 2 a um inimigo e o deixa lento por 8 rodadas.
scroll-of-honing = Pergaminho do Gume
upgrades-the-weapon-that-you-hold-by-one-9fdd = Melhora em um nível a arma que você empunha.
hasted = Veloz
acts-twice-as-often = Age duas vezes mais.
slowed = Lento
acts-half-as-often = Age metade das vezes.
grudge = Rancor
n1-atk-for-each-dose = +1 ATQ por dose.

# These adjectives and phrases suit an item of either gender.
toothed-item = { $item } Mordaz
warty-item = { $item } do Sapo
booming-item = { $item } Troante
scurrying-item = { $item } Ágil

## mod.yaml

the-feud = A Rixa
frogs-and-mice-are-at-war-below-the-8d73 = Rãs e ratos guerreiam sob as cavernas. Traz flautista, poções e afixos.
class = Classe
the-piper-has-three-tunes-and-less-health = Flautista tem três melodias e menos vida.
piper = flautista
adventurer = aventureiro
lure-rounds = Encanto
how-long-a-lured-creature-fights-for-you = Por quantas rodadas uma criatura encantada luta por você.

## piper.yaml

linnet = Linnet
lure = Encanto
an-enemy-fights-for-you-for-a-while-fab2 = Um inimigo luta por você por um tempo. Chefes não o ouvem.
shrill = Apito
deals-mag-1-to-the-foes-in-a-c7ea = Causa MAG + 1 aos inimigos em um cone e os empurra.
jig = Giga
heals-you-or-an-ally-by-3-and-5115 = Cura 3 a você ou a um aliado, e acelera por 2 rodadas.
lured = Encantado
fights-for-the-piper = Luta por quem toca a flauta.

## scripts

you-have-no-weapon-to-hone = Você não tem arma para afiar.
the-words-bite-into-the-edge-weapon = As palavras se gravam no gume: { $weapon }.
who-is-deaf-to-your-tune = { $who } não ouve sua melodia.
there-is-no-room-for-a-wave = Não há espaço para uma onda.
caster-calls-up-a-surge = { $caster } invoca uma enxurrada!
