### Brazilian Portuguese, translated by a model.

## world/cave.yaml

glimmer-cave = Gruta Cintilante
the-mushroom-garden = Horta de Fungos

## world/common.yaml

snowfield = Campo de neve
indoors = Interior

## world/furniture.yaml

bed = Cama
your-bed = Sua cama
table = Mesa
chair = Cadeira
shelf = Estante
fireplace = Lareira
swept-in-case-of-visitors = Varrida, caso venha visita.
cold-stove = Fogão frio
nobody-has-lit-it-in-years = Ninguém o acende há anos.
stove = Fogão
barrel = Barril
crate = Caixote
rug = Tapete
pot-plant = Vaso de planta
workbench = Bancada
very-small-tools-very-well-kept = Ferramentas miúdas, muito bem cuidadas.
conveyor-belt = Esteira
nothing-on-it-but-glitter = Só sobrou purpurina.
present-rack = Estante de presentes
wrapped-labelled-and-twelve-short = Tudo embrulhado. Faltam doze.
five-minutes-could-not-hurt-midnight-is-ages-9090 = Cinco minutinhos não fazem mal. Falta muito para a meia-noite.

## world/lowlands.yaml

the-mill-pond = Lago do Moinho
the-firwood = Pinheiral

## world/mountain.yaml

ice-mountain = Montanha de Gelo
the-high-pass = Passo Alto
the-abandoned-house = Casa Abandonada
the-summit = Pico
the-loners-hut = Cabana do Velho

## world/scenery.yaml

fir = Pinheiro
christmas-tree = Árvore de Natal
every-light-on-it-is-hoping-for-the-c1d8 = Cada luzinha está torcendo por você.
street-lamp = Poste de luz
well = Poço
frozen-your-wish-would-only-bounce = Congelado. Seu desejo só ia quicar.
fence = Cerca
rock = Rocha
old-ice = Gelo antigo
far-too-hard-for-any-shovel = Duro demais para qualquer pá.
pond-ice = Gelo do lago
thick-enough-a-fish-is-watching-you = Bem grosso. Um peixe observa você.
wall = Parede
window = Janela
factory-wall = Parede da fábrica
crumbling-wall = Parede em ruínas
sagging-roof = Telhado torto
roof = Telhado
chimney = Chaminé
stone = Pedra
cave-fern = Samambaia
it-has-never-seen-the-sun-and-does-dad0 = Nunca viu o sol, e não acredita nele.
mushroom = Cogumelo
this-one-is-only-a-mushroom-probably = Este é só um cogumelo. Provavelmente.
crystal = Cristal
it-hums-if-you-stand-very-still = Faça silêncio, e ele cantarola.
campfire = Fogueira
rest-here-for-your-health-stars-and-lens = Devolve vida, estrelas e usos da Lente.
somebody-has-kept-it-going-just-in-case-02d1 = Alguém a manteve acesa, para o caso de outro alguém passar.
rest-a-while = Descansar um pouco.
not-now = Agora não.

## world/signs.yaml

signpost = Placa
snowman = Boneco de neve
he-looks-as-if-he-knows-something = Tem cara de quem sabe de algo.
fenced-in-for-his-own-good = Cercado para o próprio bem.
west-the-mill-pond-small-monsters-only-a-694a = Oeste: Lago do Moinho. Só monstros pequenos. Bom lugar para aprender a bater.
east-the-firwood-and-glimmer-cave-please-do-21b8 = Leste: Pinheiral e Gruta Cintilante. Favor não alimentar o lobo.
north-ice-mountain-nothing-lives-up-there-but-d35f = Norte: Montanha de Gelo. Lá só vivem iétis e um elfo velho, e os iétis são mais simpáticos.
glimmer-cave-monsters-of-level-4-and-up-1c8c = Gruta Cintilante. Monstros de nível 4 ou mais. Cuidado com a cabeça, e com o que estiver pendurado acima dela.
barnabys-mushrooms-keep-out-that-includes-the-mushrooms-b27e = Cogumelos do Barnabé. Proibido entrar. Vale também para os cogumelos que saíram.
path-closed-by-ice-bring-your-own-shovel-3aaa = Trilha fechada pelo gelo. Traga sua própria pá. Monstros de nível 8 ou mais.
no-visitors-no-carols-underneath-much-smaller-it-732e = NADA DE VISITAS. NADA DE CANTORIA. Embaixo, bem miudinho, pede cuidado com o degrau, que escorrega.
the-snowman-says-nothing-but-somehow-you-gather-3f80 = O boneco não diz nada, mas você entende que a hora da Lente é quando o monstro prepara um golpe, e que toca é lugar de treinar.
this-one-has-two-carrots-and-no-eyes-145d = Este tem duas cenouras e nenhum olho. Foi a Nell que fez.

## world/sledge.rhai

wheeeeee = Uhuuuuuu!

## world/village.yaml

firlight = Pinhaluz
the-factory = Fábrica
the-double-house = Casa Geminada
the-hovel = Casebre

## world/ways.yaml

to-firlight = Para Pinhaluz
to-the-mill-pond = Para o Lago
to-the-firwood = Para o Pinheiral
to-ice-mountain = Para a Montanha
to-the-high-pass = Para o Passo Alto
to-the-summit = Para o Pico
cave-mouth = Boca da gruta
stairs-down = Escada que desce
stairs-up = Escada que sobe
way-out = Saída
home = Sua casa
next-door = Casa vizinha
sledge = Trenozinho
the-quick-way-down = O jeito rápido de descer.
it-points-straight-down-at-firlight-there-is-0369 = Aponta direto para Pinhaluz. Não tem freio, e a volta é a pé.
ride-it-down-to-the-village = Descer nele até a vila.
