### Brazilian Portuguese, translated by a model.

## caves/beasts.yaml

reek-toad = Sapo Fedido
best-met-outdoors = Melhor ao ar livre.
cave-boar = Javali da Gruta
good-at-starting-poor-at-stopping = Bom de arranque, ruim de freio.
welling-gas = Gás Subindo
poison-gas-is-coming-leave-the-passage = Vem gás venenoso. Saia da passagem.
boars-run = Rota do Javali
it-will-not-stop-step-aside = Ele não vai parar. Desvie.
gasses-doorways-and-corridors = Enche de gás portas e corredores.
charges-shoves-and-falls-in-pits = Investe, empurra e cai em buracos.

## caves/lairs.yaml

spirit-totem = Totem Espiritual
he-leaps-here-and-loses-at-most-3-c771 = O xamã salta para cá e sofre até 3 por golpe. Derrube.
toppled-totem = Totem Tombado
nobody-is-home = Ninguém em casa.
oil-jar = Jarro de Óleo
a-kick-would-break-it-so-would-a-ad99 = Quebra com um chute. Ou com um uivo.

## caves/raiders.yaml

goblin-lobber = Goblin Oleiro
three-pots-of-oil-and-no-lids = Três potes de óleo, nenhuma tampa.
goblin-drummer = Goblin do Tambor
knows-one-tune-everyone-comes = Só sabe uma. Todo mundo vem.
roused-goblin = Goblin Acordado
was-asleep-blames-you = Estava dormindo. A culpa é sua.
goblin-sneak = Goblin Gatuno
has-never-used-a-front-door = Nunca usou a porta da frente.
goblin-firebug = Goblin Foguista
misses-its-eyebrows = Tem saudade das sobrancelhas.
falling-pot = Pote Caindo
it-hurts-and-spills-oil-step-away = Machuca e derrama óleo. Afaste-se.
falling-torch = Tocha Caindo
it-lights-whatever-burns-get-clear = Acende tudo o que queima. Afaste-se.
lobs-pots-at-where-you-stand = Joga potes onde você está.
lights-grass-oil-and-kegs-by-you = Acende capim, óleo e barris perto de você.
drums-up-times-more-unless-reached = Chama mais { $times }, se você não o alcançar.
runs-round-behind-you-in-a-passage = Em passagens, dá a volta por trás.

## caves/scripts/breaks_jars.rhai

the-jars-burst-and-oil-runs-out = Os jarros estouram, e o óleo escorre!

## caves/scripts/drums_up.rhai

someone-answers-the-drum = Alguém atende ao tambor!
name-starts-to-drum = { $name } começa a batucar!
more-will-come-while-the-drum-beats-get-5431 = Virão mais enquanto o tambor soar. Alcance quem toca.

## caves/scripts/gasses_passages.rhai

name-belches-into-the-passage = { $name } arrota na passagem!

## caves/scripts/kindles_oil.rhai

the-oil-starts-to-smoke-get-off-it = O óleo começa a fumegar! Saia dele!

## caves/scripts/lobs_pots.rhai

name-lobs-a-pot = { $name } joga um pote!
a-pot-is-coming-down-on-the-marked-f791 = Um pote vai cair na casa marcada. Saia dela.

## caves/scripts/shaman.rhai

his-kin-remember-they-are-needed-elsewhere = A parentada lembra que tem outro compromisso.

## caves/scripts/sneaks_round.rhai

name-slips-round-behind = { $name } dá a volta por trás!

## caves/scripts/stampedes.rhai

name-paws-the-ground = { $name } escarva o chão!
step-out-of-its-lane-it-cannot-stop-8fde = Saia da frente. Ele não freia nem diante de um abismo.
name-runs-out-of-floor = { $name } fica sem chão.

## caves/scripts/throws_torches.rhai

name-throws-a-torch = { $name } joga uma tocha!

## caves/scripts/topples.rhai

the-totem-topples-and-goes-dark = O totem tomba e se apaga.

## caves/scripts/totem_bound.rhai

his-totems-shield-him-walk-into-one-to-02d5 = Os totens o protegem. Esbarre em um para derrubar.
name-leaps-to-a-totem = { $name } salta para um totem!

## caves/shaman.yaml

smoking-oil = Óleo Fumegante
it-will-burn-get-off-the-oil = Vai pegar fogo. Saia do óleo.
totems-shield-him = Totens o protegem.
fireproof = À prova de fogo.
