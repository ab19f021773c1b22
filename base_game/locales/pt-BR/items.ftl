### Brazilian Portuguese, translated by a model.

## items/amulets.yaml

bone-charm = Patuá de Osso
it-rattles-when-something-dies = Chacoalha quando algo morre.
bloodstone = Pedra de Sangue
warm-and-a-little-warmer-after-a-fight = Morna, e um pouco mais depois da briga.
glowcap-pendant = Colar de Fungo
poison-cannot-take-hold-of-you = Veneno não pega em você.

## items/armour.yaml

hide-jerkin = Gibão de Couro
soft-enough-to-tread-lightly-in = Tão macio que o passo fica leve.
spiked-mail = Cota de Espinhos
awkward-at-reunions = Complica os abraços.
runed-robe = Manto Rúnico
the-stitches-mutter-along-with-you = As costuras murmuram com você.

## items/bombs.yaml

blast-bomb = Bomba
everyone-includes-you = "Todos" inclui você.
smoke-bomb = Bomba de Fumaça
blocks-sight-for-3-rounds-a-spell-needs-6708 = Tapa a visão por 3 turnos. Magia precisa ver o alvo.
acid-bomb = Bomba de Ácido
n2-damage-a-round-for-3-rounds-to-edcb = 2 de dano por turno, por 3 turnos, em quem ficar nela.
powder-keg = Barril de Pólvora
too-heavy-to-throw-as-far-as-you-5e20 = Pesado demais para ir tão longe quanto você queria.

## items/catacomb_gear.yaml

grave-spade = Pá de Coveiro
it-finds-its-own-customers = Arranja a própria freguesia.
reapers-scythe = Foice da Morte
borrowed-he-will-want-it-back = É emprestada. Ela vem buscar.
bone-crossbow = Besta de Osso
very-fond-of-queues = Adora uma fila.
tomb-rapier = Florete da Tumba
its-last-owner-came-second = O último dono foi vice.
plague-censer = Turíbulo da Peste
not-that-kind-of-incense = Não é bem esse incenso.
lich-staff = Cajado do Lich
one-careful-owner-900-years = Único dono, 900 anos de uso.
candle-crook = Báculo de Vela
ossuary-plate = Peitoral de Ossos
you-can-never-have-too-many-ribs = Costela nunca é demais.
grave-shroud = Mortalha
worn-once-and-only-lying-down = Usada uma só vez, e na horizontal.
acolytes-cope = Hábito de Acólito
it-helps-you-do-just-that = Este faz o monge.
pilgrims-bell = Sino de Romeiro
easily-pleased-by-new-places = Se encanta com qualquer lugar novo.
jade-scarab = Besouro de Jade
good-for-one-misunderstanding = Vale por um mal-entendido.
sappers-locket = Broche de Sapador
inside-is-a-lock-of-eyebrow = Guarda uma mecha de sobrancelha.

## items/elixirs.yaml

invisibility-brew = Poção de Sumiço
enemies-ignore-you-for-5-turns-just-like-78ff = Inimigos ignoram você por 5 turnos. Igual lá em casa.
fury-elixir = Elixir de Fúria
n50-weapon-atk-for-3-melee-blows-mostly-5309 = +50% do ATQ da arma em 3 golpes de perto. É quase só pimenta.
arcane-elixir = Elixir Arcano
spells-cost-half-for-3-actions-hurry-while-9231 = Magias pela metade do preço por 3 ações. Aproveite!
troll-tonic = Tônico de Troll
heals-1-a-round-for-8-rounds-best-4cd2 = Cura 1 por turno, por 8 turnos. Melhor não cheirar.

## items/frozen_gear.yaml

icicle-pike = Pique de Gelo
keep-away-from-fireplaces = Mantenha longe da lareira.
devils-harpoon = Arpão do Diabo
rime-bow = Arco de Geada
do-not-lick-the-string = Não lamba a corda.
brimstone-axe = Machado Infernal
it-loves-a-bad-day = Adora um dia ruim.
glacier-hammer = Martelo Glacial
slow-but-it-has-moved-mountains = Lento, mas já moveu montanhas.
aurora-staff = Cajado Boreal
the-northern-lights-on-a-stick = Aurora boreal no palito.
hail-rod = Vara de Granizo
brings-its-own-weather = Fecha o tempo.
yeti-coat = Casaco de Yeti
the-yeti-has-a-spare = O yeti tem outro.
mirror-mail = Cota Espelhada
wizards-hate-how-they-look-in-it = Magos odeiam se ver nela.
horned-cuirass = Couraça de Chifre
it-values-its-personal-space = Preza seu espaço pessoal.
ember-heart = Coração de Brasa
the-only-warm-thing-down-here = A única coisa quente aqui embaixo.
snow-owl-charm = Patuá de Coruja
it-has-seen-worse-than-you = Já viu coisa pior que você.
frozen-hourglass = Ampulheta Gélida
disaster-will-have-to-wait = O desastre que espere.

## items/legendaries.yaml

dawnbringer = Alvorada
starfall-bow = Arco Cadente
aegis-of-ages = Égide das Eras
it-has-outlived-every-warranty = Durou mais que qualquer garantia.
eye-of-the-void = Olho do Vazio
it-blinked-first = Ele piscou primeiro.

## items/magic.yaml

spark-wand = Vara de Faíscas
reaches-any-enemy-that-you-see-within-5-0d5d = Atinge qualquer inimigo à vista, a até 5 passos.
ward-stone = Pedra Protetora
for-3-mana-absorbs-2-of-all-damage-e155 = Por 3 de mana, absorve 2 de todo dano por 4 turnos.
wraith-horn = Trompa Espectral
it-knows-one-note = Samba de uma nota só.
leech-skull = Crânio Vampiro
a-messy-eater-but-it-shares = Come sem modos, mas divide.
pyre-orb = Orbe da Pira
stand-well-back = Mantenha distância.
thunder-drum = Tambor do Trovão
it-clears-any-dance-floor = Esvazia qualquer baile.
storm-fork = Garfo de Raios
serves-three = Serve três pessoas.
winter-sceptre = Cetro do Inverno
two-turns-of-peace-and-quiet = Dois turnos de paz e sossego.
comet-tome = Tomo do Cometa
the-ending-comes-out-of-nowhere = O final cai do céu.
knuckle-beads = Terço de Falanges
old-hands-at-this = Sempre dá uma mãozinha.
ghost-candle = Vela Fantasma
halves-all-damage-you-are-only-half-there = Meio dano. Você só está meio aqui.
spite-mirror = Espelho do Rancor
absorbs-spells-and-replies-with-3-damage = Absorve magias e responde com 3 de dano.

## items/supplies.yaml

poultice = Emplastro
bitter-herbs-in-a-clean-rag = Ervas amargas num pano limpo.
ether = Éter
it-tastes-of-thunderstorms = Tem gosto de trovoada.
gold = Ouro
the-merchant-asks-no-questions = O mercador não faz perguntas.

## items/weapons.yaml

adventurers-sword = Espada de Aventura
plain-nicked-and-honest = Simples, gasta e honesta.
flint-spear = Lança de Sílex
keeps-trouble-at-arms-length-and-then-some = Mantém a encrenca a uma boa distância.
fang-dagger = Adaga de Presa
something-large-is-missing-a-tooth = Algo enorme ficou banguela.
short-bow = Arco Curto
for-those-who-prefer-not-to-be-introduced = Para quem dispensa apresentações.
cleaver = Cutelo
best-swung-in-bad-company = Rende mais em má companhia.
stone-maul = Malho de Pedra
a-stalagmite-with-a-handle-mind-what-lies-0ead = Estalagmite com cabo. Veja o que há atrás do alvo.
rootwood-staff = Cajado de Raiz
still-growing-if-you-ask-it-nicely = Ainda cresce, se pedir com jeitinho.
