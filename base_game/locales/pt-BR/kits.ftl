### Brazilian Portuguese, translated by a model.

## kits/gooseherd.yaml

herders-crook = Cajado de Pastor
the-goose-takes-it-as-a-suggestion = O ganso o toma como sugestão.
goose-basket = Cesto do Ganso
it-hisses-a-beaten-goose-sulks-in-it-e1bd = Ele chia. Vencido, o ganso se amua nele por 60 turnos.
loose-the-goose = Soltar o Ganso
it-flies-to-a-cell-or-behind-a-ac67 = Voa até uma casa, ou atrás de um inimigo, e luta.
goose = Ganso
fears-nothing-forgives-less = Nada teme. Perdoa menos.
goose-sulks = Ganso Amuado
it-will-not-leave-the-basket = Ele não sai do cesto.

## kits/gooseherd/goose.rhai

the-goose-flaps-home-to-sulk = O ganso volta ao cesto, amuado.

## kits/gooseherd/looses.rhai

the-goose-is-sulking = O ganso está amuado.
the-goose-is-stuck-fast = O ganso está preso.

## kits/hedge_witch.yaml

witchs-besom = Vassoura de Bruxa
it-does-not-fly-people-keep-asking = Não voa. Vivem perguntando.
witchs-seeds = Sementes de Bruxa
briars-spare-you-you-knew-them-as-seeds = Sarças poupam você, que as viu nascer.
sow = Semear
briars-spring-up-and-hit-foes-for-mag = Sarças brotam e ferem inimigos com MAG.
kindle = Atear
lights-what-burns-foes-on-it-take-mag-a616 = Acende o que queima. Inimigos ali sofrem MAG+1 e ardem.
briars = Sarças
deal-1-to-whoever-tramples-them-they-burn-b198 = Causam 1 a quem as pisa. Queimam bem.

## kits/hedge_witch/kindles.rhai

nothing-there-would-burn = Nada ali pegaria fogo.

## kits/kits.yaml

kit-rack = Suporte de Kits
other-ways-to-make-a-living-walk-into-9a75 = Outros ganha-pães. Esbarre nele para ver.
trade-one-kit-for-another = Troque um kit por outro.
adventurer = Aventureiro
an-honest-sword-2-poultices-and-an-ether-45ce = Uma espada honesta, 2 emplastros e um éter. Sem truques e sem fraquezas.
warden = Guarda
bash-foes-into-walls-fires-and-chasms-spells-19d5 = Com o Tranco, jogue inimigos em paredes, fogo e abismos. Magias custam o dobro. Sem éter.
poacher = Caçador
snare-a-foe-and-shoot-it-while-it-34b5 = Pegue um inimigo no Laço e atire nele. De perto, o arco é fraco e é tarde para laços.
hedge-witch = Bruxa do Mato
sow-briars-then-kindle-them-out-of-mana-51f3 = Semeie sarças e Ateie fogo nelas. Sem mana, restam uma vassoura e 1 emplastro.
gooseherd = Pastor de Gansos
loose-a-goose-that-fights-for-you-if-a01b = Solte um ganso que luta por você. Se ele perder, resta só uma vara comprida. Sem éter.
keep-what-you-have = Ficar com o que tem
prompt-text-yours-text-kit-name = { $prompt_text } O seu: { $text_kit_name }.

## kits/poacher.yaml

poachers-bow = Arco de Caçador
rabbits-speak-of-it-with-respect = Os coelhos falam dele com respeito.
poachers-wire = Arame de Caçador
it-is-for-tying-up-beans-officer = É para a horta, seu guarda.
lays-a-snare-on-a-cell-or-in-cf40 = Arma um laço numa casa, ou no caminho de um inimigo.
your-snare = Seu Laço
hoists-a-foe-on-foot-for-3-turns-914f = Iça um inimigo a pé por 3 turnos. Não pega você.
dangling = Pendurado
cannot-walk-blows-deal-50-more = Não anda. Golpes causam +50%.

## kits/poacher/lays_snare.rhai

no-snare-would-hold-that = Nenhum laço seguraria isso.
there-is-no-room-for-a-snare = Não há espaço para um laço.

## kits/poacher/noose.rhai

the-snare-hoists-name = O laço iça { $name }!

## kits/rack.rhai

the-rack-is-empty = O suporte está vazio.
the-daily-descent-deals-your-kit = A descida diária escolhe o seu kit.
the-rack-takes-back-only-a-whole-kit = O suporte só aceita um kit completo.

## kits/warden.yaml

wardens-cudgel = Porrete de Guarda
for-moving-people-along = Circulando, circulando.
wardens-shield = Escudo de Guarda
spells-cost-double-it-was-a-good-door-9f15 = Magias custam o dobro. E era uma boa porta.
bash = Tranco
hits-and-shoves-2-cells-a-crash-deals-bca1 = Fere e empurra 2 casas. Colidir causa ATQ/2 e tontura.
