### Brazilian Portuguese, translated by a model.

## caves/goblins.yaml

goblin = Goblin
small-spiteful-and-never-alone = Pequeno, ruim e nunca sozinho.
goblin-warrior = Goblin Guerreiro
stolen-helmet-stolen-shield-and-the-will-to-7d95 = Roubou elmo e escudo, e não pretende devolver.
goblin-sorcerer = Goblin Bruxo
has-mana-for-two-bolts-and-a-stick-e9a9 = Mana para dois raios. Depois, é paulada.
goblin-slinger = Goblin Fundeiro
brave-at-four-paces = Valente a quatro passos.
goblin-mender = Goblin Curandeira
has-salve-for-three-wounds-none-of-them-0817 = Pomada para três feridas, só as dos outros.
hops-away-times-times = Escapole { $times } { $times ->
        [one] vez
       *[other] vezes
    }.

## caves/levels.yaml

gloomroot-hollow = Grota da Raiz Sombria
goblin-warrens = Tocas dos Goblins
the-shamans-deep = O Antro do Xamã

## caves/props.yaml

chest = Baú
walk-into-it-to-open-it = Esbarre para abrir.
empty-chest = Baú Vazio
stalagmite = Estalagmite
spike-trap = Espetos Ocultos
n2-damage-to-whoever-steps-on-it = 2 de dano em quem pisar.
spikes-shoot-up = Espetos saltam do chão!
spent-spikes = Espetos Gastos
harmless-now = Já não ferem.
snare = Laço
holds-whoever-steps-in-it-for-3-turns = Prende por 3 turnos quem pisar.
a-snare-snaps-tight = Um laço se fecha!
puffball = Bufa-de-Lobo
bursts-into-poison-spores-if-stepped-on = Solta esporos venenosos se alguém pisar.
the-puffball-bursts = A bufa-de-lobo estoura!

## caves/scenery.yaml

tall-fungus = Fungo Alto
blocks-the-view-until-someone-treads-it-down = Tapa a visão até alguém pisar nele.
trodden-fungus = Fungo Pisado
it-hides-nothing-now = Já não esconde nada.
crystal = Cristal
it-blocks-the-way-but-not-a-shot = Bloqueia o caminho, mas não os tiros.
goblin-totem = Totem Goblin
meant-to-look-like-the-shaman-it-flatters-691c = Era para ser o xamã. Saiu mais bonito.
stew-pot = Caldeirão
something-in-it-is-still-swimming = Tem algo aí que ainda nada.

## caves/scripts/shaman.rhai

goblins-scramble-in = Goblins chegam correndo!

## caves/shaman.yaml

goblin-shaman = Xamã Goblin
backs-off-as-he-chants-and-howls-for-4d2d = Recua ao entoar. Ferido, chama a parentada.
chanting = Entoando
the-roof-cracks-step-aside = O teto racha! Desvie!
calling-his-kin = Chamando o clã
the-shaman-howls-for-his-kin = O xamã uiva pelo seu clã!
ablaze-with-rage = Ardendo de raiva
his-mask-splits-and-fire-pours-out = A máscara racha, e o fogo jorra!
fire-gathers-get-clear = O fogo se junta! Afaste-se!
falling-rocks = Desabamento
spirit-fire = Fogo Espiritual
