### Brazilian Portuguese, translated by a model.

## creatures.yaml

pack-rat = Rato Larápio
catch-it-and-get-it-all-back = Pegue-o e recupere tudo.
shunt-beetle = Besouro Aríete
keep-your-back-off-the-wall = Não fique de costas para a parede.
mourner = Carpideira
kill-her-first = Mate-a primeiro.
urn-crab = Siri de Urna
the-last-tenant-is-still-in = O antigo morador ainda está lá.
cinder-newt = Tritão de Brasa
keep-moving = Não fique parado.
icicle-heron = Garça de Gelo
come-at-it-out-of-line = Aproxime-se fora da linha dela.
steals-amount-gold-and-runs = Rouba { $amount } de ouro e foge.
bonus-atk-for-each-ally-she-sees-die = +{ $bonus } ATQ por aliado que vê morrer.
bonus-atk-a-bite-while-you-stand-still = +{ $bonus } ATQ por mordida se você não andar.
slow = Lento.
bonus-atk-if-you-back-onto-a-wall = +{ $bonus } ATQ se você não tem recuo.
takes-most-at-most = Sofre até { $most }.
holds-you-fast = Prende você.
pinched = Pinçado
cannot-walk = Não pode andar.

## items.yaml

iron-skillet = Frigideira
breakfast-is-still-attached = O café da manhã veio junto.
heron-bill = Bico de Garça
payable-on-first-sight = Para quem gosta de se meter.
beetle-shell = Casca de Besouro
four-sleeves-too-many = Sobram quatro mangas.
misers-penny = Vintém do Avaro
it-hates-to-see-you-shop = Detesta ver você gastar.
caltrops = Estrepes
n1-damage-a-round-for-6-rounds-to-43dd = 1 de dano por rodada, por 6 rodadas, a quem pisar neles.
newt-pepper = Pimenta de Tritão
for-8-rounds-your-kills-scorch-the-foes-0c5f = Por 8 rodadas, quem você mata queima os inimigos ao lado.
snow-globe = Globo de Neve
freezes-every-foe-that-you-see-within-3-eb00 = Congela todo inimigo à vista a até 3 passos.
echo-conch = Búzio do Eco
it-always-has-the-last-word = Sempre tem a última palavra.
n1-atk-for-every-gold-gold-up-to-64a2 = +1 ATQ a cada { $gold } de ouro, até +{ $most }.
mag-power-and-again-next-turn-for-cost-2f9d = MAG +{ $power }, e de novo no turno seguinte, por { $cost } de mana.
n1-damage-a-round = 1 de dano por rodada.
peppered = Apimentado
echoing = Ecoando
the-spell-is-about-to-strike-again = A magia vai atingir de novo.

## mod.yaml

strays-and-curios = Bichos e Bugigangas
a-dog-to-keep-six-creatures-and-eight-a981 = Um cão para adotar, seis criaturas e oito achados curiosos, das cavernas ao gelo.

## pet.yaml

stray-dog = Vira-Lata
name-the-stray = { $name } Vira-Lata
has-decided-that-you-are-its-person = Decidiu que você é da família.
heals-between-fights = Cura-se entre as lutas.

## scripts/echoes.rhai

wait-for-the-echo = Espere o eco.

## scripts/grieves.rhai

mourner-wails-and-grows-stronger = { $mourner } chora e fica mais forte!

## scripts/pet.rhai

pet-trots-up-and-will-not-be-sent-e649 = { $pet } chega abanando o rabo e não vai mais embora.
pet-is-rested-and-a-little-bigger = { $pet } descansou e cresceu um pouco.

## scripts/snow_globe.rhai

no-foe-is-near-enough = Nenhum inimigo está perto o bastante.

## scripts/steals_gold.rhai

thief-snatches-count-gold = { $thief } surrupia { $count } de ouro!
