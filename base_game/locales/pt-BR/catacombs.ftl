### Brazilian Portuguese, translated by a model.

## catacombs/creatures.yaml

slow-on-its-feet = Anda devagar.
rises-again-once = Revive uma vez.
blocks-the-first-blow = Apara o 1º golpe.
bonus-atk-in-a-pack = +{ $bonus } ATQ em bando.
eats-bones-to-heal = Rói ossos e se cura.

## catacombs/creatures/gnaws_bones.rhai

who-gnaws-on-old-bones = { $who } rói ossos velhos.

## catacombs/creatures/raises_shield.rhai

its-shield-is-knocked-aside = O golpe afasta o escudo.

## catacombs/creatures/rises_again.rhai

who-falls-but-stirs = { $who } cai, mas ainda se mexe...
who-rises-again = { $who } se ergue de novo!

## catacombs/creatures/siphons_mana.rhai

who-steals-stolen-mana = { $who } rouba { $stolen } de mana.

## catacombs/furniture.yaml

reliquary = Relicário
empty-reliquary = Relicário Vazio
sarcophagus = Sarcófago
holds-treasure-and-a-knight-who-wakes-if-2291 = Guarda um tesouro, e um cavaleiro que acorda se roubado.
empty-sarcophagus = Sarcófago Vazio
blessed-font = Fonte Benta
one-drink-heals-6-it-keeps-until-you-4f90 = Um gole cura 6. Fica aí até você se ferir.
dry-font = Fonte Seca
pillar = Pilar
it-blocks-the-way-and-arrows = Bloqueia o caminho e as flechas.
burial-urn = Urna Funerária
only-ashes = Só cinzas.
headstone = Lápide
the-name-has-been-scratched-out = Alguém raspou o nome.
ghostfire = Fogo-Fátuo
it-burns-cold = Arde frio.

## catacombs/levels.yaml

the-bone-halls = Salões de Ossos
the-sunken-crypts = Criptas Submersas
the-profane-choir = O Coro Profano

## catacombs/necromancer.yaml

necromancer = Necromante
his-servants-fall-with-him = Os servos caem junto com ele.
calling-up-bones = Invocando ossos
bones-stir-below-step-aside = Ossos se agitam no chão! Desvie!
raising-the-dead = Erguendo mortos
rise-and-shield-your-master = "De pé! Protejam seu mestre!"
hands-claw-upward-move = Mãos rasgam a terra! Saia daí!
unmasked = Sem máscara
a-storm-of-souls-find-the-gap = Um tufão de almas! Ache a brecha!
bone-servant = Servo de Ossos
bone-spears = Lanças de Osso
step-off-the-marks = Saia das marcas.
grasping-hands = Mãos Ávidas
soul-storm = Tufão de Almas

## catacombs/props/blessed_font.rhai

the-water-is-still-pure = A água ainda é pura.
you-have-no-need-of-it-yet = Você ainda não precisa.

## catacombs/props/sarcophagus.rhai

the-sleeper-climbs-out = Quem dormia se levanta!

## catacombs/terrain.yaml

grave-mud = Lama de Cova
holds-whoever-steps-in-it-for-a-turn = Prende por um turno quem pisar.
bone-pile = Pilha de Ossos
ghouls-eat-it-to-heal-your-step-scatters-11c3 = Cura os carniçais. Pise para espalhar.
mired = Na Lama

## catacombs/traps.yaml

blade-plate = Placa de Lâminas
a-turn-after-a-step-blades-sweep-all-041b = Um turno após a pisada, lâminas varrem tudo em volta.
click-blades-slide-out-round-the-plate = Clique! Lâminas surgem em volta da placa.
curse-glyph = Glifo Maldito
n2-atk-and-1-def-for-10-turns = -2 ATQ e -1 DEF por 10 turnos.
the-glyph-flares-with-a-curse = O glifo brilha e roga uma praga!
loose-slab = Laje Solta
step-on-it-and-a-skull-gets-out = Pisou, sai uma caveira.
the-slab-tips-and-a-skull-flies-out = A laje vira, e uma caveira sai voando!
sweeping-blades = Giro de Lâminas
n5-damage-keep-off-the-marks = 5 de dano. Evite as marcas.
cursed = Maldição

## catacombs/undead.yaml

zombie = Zumbi
skeleton = Esqueleto
spells-and-bombs-get-past-its-shield = Magias e bombas passam pelo escudo.
ghoul = Carniçal
skeleton-archer = Esqueleto Arqueiro
close-in-or-get-behind-a-pillar = Chegue perto ou use um pilar.
bloated-zombie = Zumbi Inchado
caster-swells-stand-back = { $caster } incha. Para trás!
mummy-priest = Múmia Clériga
has-mana-for-three-prayers = Tem mana para três preces.
bell-ringer = Sineiro
each-of-three-tolls-wakes-a-skull = Três badaladas, três caveiras.
the-bell-tolls-and-a-skull-answers = O sino dobra, e uma caveira atende!
crypt-wraith = Alma Penada
biting-skull = Caveira Voraz
all-teeth-one-blow-breaks-it = Só tem dente. Quebra num golpe.
tomb-knight = Guarda da Tumba
it-wants-its-treasure-back = Quer o tesouro de volta.
fallen = No Chão
it-rises-whole-unless-it-is-finished-off = Volta com tudo se ninguém der o golpe final.
grave-wisps = Luzes de Cova
what-lies-here-is-about-to-rise = O que jaz aqui está para se erguer.
shield-down = Sem Escudo
grave-gas = Gás de Cova
n3-damage-step-off-the-marks = 3 de dano. Saia das marcas.
