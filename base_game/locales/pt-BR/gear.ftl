### Brazilian Portuguese, translated by a model.

## items/allies.yaml

barrow-hound = Cão da Tumba
long-dead-and-still-a-good-dog = Morto faz tempo, e ainda um bom garoto.
straw-double = Sósia de Palha
the-likeness-is-a-little-hurtful = A semelhança ofende um pouco.
on-loan = Empréstimo
leaves-when-the-time-is-up = Vai embora quando o tempo acabar.
beguiled = Encanto
fights-for-you-for-now = Luta por você, por ora.

## items/amulets.yaml

ram-pendant = Colar de Bode
it-has-one-answer-to-everything = Tem uma só resposta para tudo.
moth-brooch = Broche de Traça
it-has-gone-off-lamps = Enjoou de lamparinas.
butt = Marrada
shoves-a-foe-beside-you-3-cells = Empurra 3 casas um inimigo ao lado.

## items/armour.yaml

meadow-cloak = Capa de Relva
it-goes-to-seed-under-pressure = Sob pressão, vira mato.
eelskin-coat = Gibão de Enguia
the-eel-was-not-told = A enguia nem sabe.

## items/catacomb_gear.yaml

dancing-flail = Mangual Dançante
it-insists-on-leading = Faz questão de conduzir.
steeple-spike = Para-Raios
struck-twice-whatever-they-say = Cai duas vezes, sim, senhor.
gnawed-femur = Fêmur Roído
somebody-still-wants-it-thrown = Alguém ainda espera que você o jogue.
it-tucks-the-dead-in = Nina os mortos.
hush-knife = Faca Muda
it-leaves-before-the-questions = Sai antes das perguntas.
kennel-coat = Casaco de Canil
there-are-biscuits-in-the-lining = Tem biscoito no forro.
hair-shirt = Cilício
suffering-is-so-inspiring = Sofrer é tão inspirador.
pyre-coal = Carvão da Pira
it-bears-a-grudge-warmly = Guarda um rancor caloroso.
winding-key = Chave de Corda
clockwise-for-most-wands = Sentido horário, em quase toda varinha.

## items/finds.yaml

humming-casket = Estojo Zumbidor
something-magic-wants-to-get-out = Algo mágico quer sair.
silent-casket = Estojo Calado

## items/frozen_gear.yaml

sleet-sabre = Sabre de Neve
a-cutting-remark-about-the-weather = Um comentário cortante sobre o tempo.
cinder-whip = Açoite Ígneo
a-hot-comeback = Arde no final.
an-icebreaker = Quebra o gelo.
floe-saw = Serra de Gelo
it-gets-there-in-the-end = Devagar se vai ao longe.
hand-mortar = Morteiro de Mão
sent-by-air-mail = Via aérea.
newt-mantle = Manto de Tritão
still-warm-always-will-be = Sempre morninho.
hoarfrost-mail = Cota de Geada
bathing-is-out-of-the-question = Banho, nem pensar.
mammoth-tooth = Dente de Mamute
it-never-did-learn-to-queue = Nunca aprendeu a pegar fila.
frozen-tear = Lágrima Gélida
somebody-had-a-very-long-winter = Foi um longo inverno.

## items/gear/traits.yaml

blows-set-alight = Golpes põem em chamas.
blows-chill-the-third-freezes = Golpes gelam. O terceiro congela.
stuns-an-unhurt-foe = Deixa tonto um alvo ileso.
sets-alight-from-exactly-cells-away = Põe em chamas a exatas { $cells } casas.
strikers-catch-fire = Quem golpear você pega fogo.
casting-chills-foes-within-steps = Magias gelam inimigos a até { $steps }.
blows-arc-damage-to-a-foe-within-steps = Golpes dão choque de { $damage } em outro a até { $steps }.
knocks-sideways-not-twice-running = Joga para o lado, nunca 2 vezes seguidas.
each-step-hits-foes-beside-you = Cada passo atinge inimigos ao lado.
n1-kill-in-every-calls-a-hound = 1 abate em { $every } chama um cão.
n1-blow-on-you-in-every-calls-a-dfa6 = 1 golpe sofrido em { $every } chama um cão.
a-kill-hides-you-once-in-cooldown-turns = Ao abater, você some. 1 vez em { $cooldown } turnos.
n1-atk-a-blow-on-one-foe-up-069f = +1 ATQ por golpe no mesmo alvo, até { $most }.
shots-burst = Os tiros explodem.
near-foes-grass-grows-behind-you = Perto de inimigos, nasce capim atrás de você.
struck-in-water-you-shock-it = Se apanhar na água, você dá choque nela.
your-steps-freeze-water-and-lava = Seus passos congelam água e lava.
amount-mana-when-a-foe-hurts-you = +{ $amount } de mana se um inimigo ferir você.
bonus-atk-with-the-lantern-shut = +{ $bonus } ATQ com a lanterna tampada.
foes-you-set-alight-burn-for-bonus-more = Quem você põe em chamas sofre +{ $bonus }.
wands-regain-charges-charge-each-level = Varinhas ganham +{ $charges } de carga por andar.
shoves-go-cells-damage-damage-if-stopped = Empurrões vão +{ $cells }; { $damage } de dano se barrados.
a-third-chill-also-deals-damage = Gelar pela 3ª vez também causa { $damage }.

## items/legendaries.yaml

rise-and-shine = Hora de acordar.
no-time-to-wish = Peça rápido.

## items/magic.yaml

tinder-pipe = Cachimbo de Fogo
bad-for-other-peoples-health = Faz mal à saúde dos outros.
hail-pebble = Seixo de Granizo
a-very-small-winter = Um inverno bem pequeno.
imp-bellows = Fole de Diabrete
the-imp-is-paid-by-the-puff = O diabrete ganha por sopro.

## items/remedies.yaml

flash-powder = Pó de Clarão
stuns-foes-within-2-steps-for-3-turns-3b9d = Tonteia inimigos a até 2 passos por 3 turnos. Não olhe.
takes-4-blows-meant-for-you-and-never-fe8d = Leva 4 golpes no seu lugar, e nunca reclama.
cobweb-ball = Bola de Teia
spreads-webs-and-holds-those-in-them-for-cecd = Espalha teias, e prende quem está nelas por 4 turnos.
font-water = Água Benta
its-mist-deals-3-a-round-to-the-0a8a = A névoa causa 3 por turno em mortos-vivos. Bem feito.
dragon-pepper = Pimenta-Dragão
you-breathe-a-cone-of-fire-mild-says-e2c6 = Você sopra um cone de fogo. Suave, diz o feirante.
smelling-salts = Sais de Cheiro
ends-poison-burning-chill-curses-and-snares-rudely = Tira veneno, fogo, gelo, maldição e laço. No tapa.
hare-cordial = Licor de Lebre
you-act-twice-a-round-for-3-rounds-da74 = Você age 2 vezes por turno, por 3 turnos. Não cochile.
fey-whetstone = Esmeril de Fada
gives-your-weapon-a-fresh-gift-it-may-3e91 = Dá um novo dom à sua arma. Pode ter seu preço.
saints-polish = Cera de Santo
gives-your-armour-a-fresh-gift-with-no-21e4 = Dá um novo dom à sua armadura, sem pegadinha.
harefoot = Pé de Lebre
acts-twice-a-round = Age duas vezes por turno.
entangled = Enredado
cannot-walk = Não pode andar.

## items/uses/beguiles.rhai

that-one-has-a-mind-of-its-own = Esse aí tem vontade própria.
it-has-nobody-to-turn-on = Ele não tem contra quem se voltar.

## items/uses/calls_hound.rhai

you-have-a-hound-already = Você já tem um cão.

## items/uses/cures.rhai

nothing-ails-you = Você não tem mal nenhum.

## items/uses/draws_inward.rhai

nobody-would-be-drawn-there = Ninguém seria puxado para lá.

## items/uses/grants_once.rhai

the-last-one-is-still-working = O anterior ainda faz efeito.

## items/uses/hops.rhai

you-could-not-land-there = Não dá para pousar ali.
there-would-be-no-way-back = Não haveria como voltar.

## items/uses/lays_ground.rhai

nothing-would-take-hold-there = Nada pegaria ali.

## items/uses/reforges.rhai

you-hold-nothing-to-use-that-on = Você não tem em que usar isso.
you-hold-gear = Você agora tem: { $gear }.

## items/uses/sets_decoy.rhai

it-could-not-stand-there = Ele não pararia em pé ali.

## items/uses/touches_shape.rhai

actor = Actor
that-would-miss = Isso não acertaria ninguém.

## items/uses/trades_places.rhai

that-one-will-not-budge = Esse aí não arreda pé.
there-is-no-room-to-turn = Não há espaço para a troca.

## items/uses/traits.yaml

sets-the-foe-alight = Põe o alvo em chamas.
chills-the-foe = Gela o alvo.
shoves-the-foe-amount-cells = Empurra o alvo { $amount } casas.

## items/wands.yaml

gust-wand = Varinha de Vento
shoves-all-in-a-cone-by-3-cells-7801 = Empurra 3 casas todos num cone. Chapéus também.
floe-wand = Varinha de Gelo
freezes-a-line-over-water-or-lava-and-66d0 = Congela uma linha sobre água ou lava, e gela 2 vezes.
cinder-wand = Varinha de Brasa
draws-a-line-of-fire-few-will-cross-f2ec = Risca uma linha de fogo. Poucos a cruzam.
dowsing-wand = Varinha d'Água
finds-water-wherever-you-point-it = Acha água onde quer que você aponte.
thicket-wand = Varinha de Mato
grows-tall-grass-which-holds-those-in-it-d6a3 = Cria capim alto, que prende quem está nele por 3 turnos.
turnabout-wand = Varinha de Troca
you-and-a-foe-change-places-it-is-730c = Você e um inimigo trocam de lugar. Nada mais justo.
cricket-wand = Varinha de Grilo
you-hop-4-cells-to-where-you-could-1d6a = Você salta 4 casas, até onde daria para ir a pé.
lodestone-wand = Varinha de Ímã
drags-all-within-2-of-a-cell-to-4169 = Puxa para uma casa todos a até 2 dela. Abismo serve.
honey-wand = Varinha de Mel
a-foe-fights-for-you-for-6-turns-d730 = Um inimigo luta por você por 6 turnos. Chefe não cai nessa.
fetching-wand = Varinha de Cão
calls-a-hound-for-15-turns-it-is-07ac = Chama um cão por 15 turnos. No fundo, é um graveto.

## items/weapons.yaml

pitch-torch = Tocha de Piche
sheds-light-on-any-disagreement = Esclarece qualquer desavença.
ferry-oar = Remo de Balsa
for-passengers-who-rock-the-bridge = Para quem balança a ponte.
sock-of-rocks = Meia com Pedras
nobody-expects-it-once = Ninguém espera. Na primeira vez.
reed-blowpipe = Zarabatana
remember-to-breathe-out = Lembre-se: é para soprar.
