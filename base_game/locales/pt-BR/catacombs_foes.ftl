### Brazilian Portuguese, translated by a model.

## catacombs/creatures.yaml

steals-amount-mana = Rouba { $amount } de mana.
marks-then-hits = Marca e ataca.
servants-block-amount = Servos barram { $amount }.
defiles-the-ground = Profana o chão.
slams-doors-on-you = Bate portas em você.
digs-and-rises-behind-you = Cava e surge atrás de você.
fouls-the-ground = Empesteia o chão.
caster-fouls-the-ground = { $caster } empesteia o chão!
turns-the-ground-against-you = Volta o chão contra você.
bursts-bone-piles = Explode ossadas.
the-bone-piles-stand-up = As pilhas de ossos se levantam!
shocks-and-blasts-hurt-double = Choque e explosão ferem em dobro.

## catacombs/creatures/defiles_for_allies.rhai

who-defiles-the-ground = { $who } profana o chão.

## catacombs/creatures/pipes_bones_apart.rhai

who-throws-you-a-bone = { $who } joga um osso para você.
the-bones-leap-up-to-dance-stand-back = Os ossos caem na dança. Para trás!

## catacombs/creatures/slams_doors.rhai

the-hinges-groan-out-of-the-doorway = As dobradiças rangem. Saia da porta!

## catacombs/creatures/tunnels_behind.rhai

who-digs-mind-your-back = { $who } cava. Olho nas costas!

## catacombs/keepers.yaml

door-warden = Porteiro
visiting-hours-are-over = Acabou o horário de visitas.
caster-lifts-its-key = { $caster } ergue a chave!
tomb-worm = Verme de Tumba
water-and-holy-ground-stop-it = Água e solo sagrado o detêm.
rot-friar = Frade Podre
keep-him-away-from-candles = Mantenha longe de velas.
breathes-rot-gas = Exala gás podre.
caster-breathes-out-oh-dear = { $caster } solta o bafo. Ai, ai.
candle-bearer = Porta-Vela
its-blast-burns-the-dead-too = A explosão queima até os mortos.
lights-the-gas-you-stand-in = Acende o gás em que você está.
the-candle-dips-get-out-of-the-gas = A vela se inclina. Saia do gás!
drowned-monk = Monge Afogado
the-eel-is-in-charge = Quem manda é a enguia.
shocks-the-water-you-stand-in = Dá choque na água em que você pisa.
the-eel-crackles-get-off-the-marks = A enguia estala. Saia das marcas!
floods-the-floor = Alaga o chão.
caster-coughs-up-a-flood = { $caster } tosse uma enchente!
bone-piper = Flautista de Ossos
step-on-a-pile-to-scatter-it = Pise nas pilhas para espalhar.
slamming-door = Porta Batendo
step-out-of-the-doorway = Saia do vão da porta.
heaving-floor = Chão Estufado
a-worm-is-coming-up-step-aside = Vem verme aí. Desvie.
candle-flash = Clarão da Vela
the-marked-gas-is-about-to-explode = O gás marcado vai explodir.
eel-spark = Faísca de Enguia
lightning-is-about-to-run-here = Um raio vai passar por aqui.
dancing-bones = Ossos Dançantes

## catacombs/lairs.yaml

drain = Ralo
it-gurgles-it-could-easily-back-up = Gorgoleja. Não custa a transbordar.
plague-seal = Selo da Peste
it-holds-back-rot-gas-so-far = Segura o gás podre, por enquanto.
storm-jar = Jarro de Raios
walk-into-it-to-loose-lightning-ahead-keep-93c8 = Esbarre para soltar um raio à frente. Fique no seco.
broken-jar = Jarro Quebrado
censer = Turíbulo
walk-into-it-to-spill-holy-mist-ahead = Esbarre para derramar névoa santa à frente.
tipped-censer = Turíbulo Virado

## catacombs/necromancer.yaml

the-drains-back-up = Os ralos transbordam!
the-holy-ground-goes-dark = O solo sagrado escurece.
his-hood-burns-away-the-souls-break-loose = O capuz vira cinza. As almas se soltam!
the-seals-crack-and-rot-gas-rises = Os selos racham, e sobe gás podre!
shields-its-master = Protege o mestre.

## catacombs/undead.yaml

hit-it-while-down = Bata nele caído.
never-dines-alone = Nunca janta só.
its-gas-hurts-all = O gás fere todos.
caster-lifts-its-sword = { $caster } ergue a espada!
drains-whom-he-sees = Drena quem ele vê.
he-drinks-the-life-of-victim = Ele bebe a vida de { $victim }!
