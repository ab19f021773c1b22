### Brazilian Portuguese, translated by a model.

## camp/camp.yaml

delvers-camp = Acampamento
the-way-down = A Descida
always-open-few-come-back-up = Sempre aberta. Poucos voltam.
smith = Ferreiro
too-busy-to-talk = Sem tempo para conversa.
archer = Arqueira
counts-her-arrows-again = Conta as flechas. De novo.
bard = Bardo
is-leaving-room-for-your-verse = Deixou um verso em branco para você.

## camp/guide.yaml

old-marek = Velho Marek
the-guide-walk-into-him-to-talk = O guia. Esbarre nele para conversar.
another-one-for-the-dark-ask-what-you-dd17 = Mais alguém para a escuridão. Pergunte à vontade: é a única coisa de graça por aqui.
what-is-down-there = O que há lá embaixo?
how-do-i-win-a-fight = Como venço uma luta?
what-should-i-carry = O que devo levar?
and-if-i-die = E se eu morrer?
what-else-can-kill-me = O que mais pode me matar?
farewell = Até mais.
ten-labyrinths-goblin-caves-then-catacombs-then-a-15d0 = Dez labirintos: cavernas de goblins, depois catacumbas, depois um inferno de gelo. Acabe com tudo o que vive em um, e um portal se abre para o próximo. Lá no fundo, algo está acordando. Se acordar, não sobra acampamento para onde voltar.
tell-me-more = Conte mais.
then-another-takes-up-the-lantern-after-each-df41 = Aí outra pessoa pega a lanterna. Depois de cada um dos três primeiros chefes, você pode mandar um item aqui para o Baú da Guilda, e quem vier depois pode ficar com ele.
apart-from-everything-with-teeth-ask = Fora tudo o que tem dente? Pergunte.
something-else = Outro assunto.

## camp/scenery.yaml

campfire = Fogueira
kept-burning-for-those-still-below = Acesa por quem ainda está lá embaixo.
tent = Barraca
its-owner-said-they-would-not-be-long = O dono disse que ia ali e já voltava.
barrel = Barril
salt-fish-it-is-always-salt-fish = Peixe salgado. É sempre peixe salgado.
anvil = Bigorna
every-delvers-first-sword-began-here = Toda primeira espada nasceu aqui.
guild-banner = Pendão da Guilda
a-gold-lantern-on-a-field-of-blue = Uma lanterna de ouro em campo azul.
pine = Pinheiro
the-last-green-thing-you-will-see-for-9fc6 = O último verde que você verá por um bom tempo.

## camp/welcome.rhai

walk-into-the-guide-to-talk-the-stairs-6e0a = Esbarre no guia para conversar. A escada leva para baixo.

## guild/chest.rhai

item-goes-to-the-guild-chest = { $item } vai para o Baú da Guilda.

## guild/guild.yaml

guild-chest = Baú da Guilda
what-earlier-heroes-sent-up-walk-into-it-c143 = O que outros heróis mandaram. Esbarre para ver.
take-what-you-need-the-rest-keeps = Pegue o que precisar. O resto fica guardado.
count-in-the-chest = { $count } no baú
leave = Sair
the-guild-chest = O Baú da Guilda
send-one-item-up-for-whoever-comes-after-acb5 = Mandar um item para quem vier depois de você?
send-nothing = Não mandar nada
the-guild-chest-is-full = O Baú da Guilda está cheio
what-will-make-way-for-arriving = O que sai para { $arriving } entrar?
give-up-1-of-count = Descartar 1 de { $count }
leave-the-chest-as-it-is = Deixar o baú como está

## guild/withdraw.rhai

the-guild-chest-is-empty = O Baú da Guilda está vazio.

## hero.yaml

wren = Wren

## merchant/merchant.yaml

the-merchant = O Mercador
walk-into-him-to-trade-he-cannot-be-a998 = Esbarre nele para negociar. Nada o fere.
you-have-gold-gold = Você tem { $gold } de ouro.
price-gold-left-left = { $price } de ouro, { $left ->
        [one] resta { $left }
       *[other] restam { $left }
    }
