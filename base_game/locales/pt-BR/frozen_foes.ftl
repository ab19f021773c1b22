### Brazilian Portuguese, translated by a model.

## frozen/abominations.yaml

splits-unless-slain-in-water-or-fire = Divide-se, salvo na água ou no fogo.
caster-rears-up = { $caster } se empina!
marks-the-floor-its-gaze-then-freezes-you-113a = Marca o chão. Depois o olhar congela você e a água.
floe-lurker = Espreita-Gelo
keep-to-bare-rock = Fique na rocha nua.
use-magic-or-fire = Use magia ou fogo.
breach = Rombo
a-bite-and-deep-water-step-off = Uma mordida, e água funda. Saia daí.

## frozen/cold.yaml

thawing = Degelando
stuck-until-it-thaws-or-is-hurt = Imóvel até degelar ou se ferir.

## frozen/demons.yaml

slow-to-stop = Ruim de freio.
has-one-bolt = Tem um raio só.
stoker = Fornalheiro
its-hellfire-melts-ice-and-friends = Seu fogo derrete gelo, e amigos.
caster-calls-up-hellfire = { $caster } invoca fogo infernal!
glazier = Vidraceiro
dodged-it-slides = Se erra, desliza.
rime-hound = Cão da Geada
never-hunts-alone = Nunca caça só.
slag-brute = Bruto de Escória
still-cooling = Ainda esfriando.
caster-raises-its-fists = { $caster } ergue os punhos!
hellfire = Fogo Infernal
it-melts-ice-and-burns-on-step-off = Derrete gelo e segue ardendo. Saia daí.
quenched = Resfriado
n8-less-def-5-less-res = -8 DEF, -5 RES.
shove = Empurrão
you-would-slide-far-step-aside = Você deslizaria longe. Desvie.

## frozen/lairs.yaml

capped-vent = Fenda Tapada
ice-stops-it-up-for-now = O gelo a entope. Por enquanto.
black-ice = Gelo Negro
feeds-shadows-and-dims-your-lantern = Nutre as sombras e enfraquece a lanterna.
hell-cauldron = Caldeirão Infernal
tip-it-away-from-you-8-damage-and-5a87 = Vire para o outro lado. 8 de dano e tontura.
cracked-pillar = Pilar Rachado
it-would-fall-on-a-giant-who-charged-69b7 = Cairia sobre um gigante que investisse nele.
fed-by-night = Força da Noite
n1-more-atk-2-more-def = +1 ATQ, +2 DEF.

## frozen/scripts/breaches_ice.rhai

something-knocks-from-below = Algo bate lá de baixo!

## frozen/scripts/glazes_and_shoves.rhai

name-glazes-the-floor = { $name } cobre o chão de gelo!
name-misses-and-slides = { $name } erra e desliza!

## frozen/scripts/molten_hide.rhai

name-hisses-and-cracks = { $name } chia e racha!

## frozen/scripts/sinks.rhai

demons-sink-lure-one-onto-thin-ice-and-f9e7 = Demônios afundam. Atraia um ao gelo fino, e derreta ou quebre o gelo.

## frozen/scripts/splits_when_slain.rhai

name-melts-away-whole = { $name } derrete por inteiro.

## frozen/scripts/tyrant.rhai

look-about-you-his-own-lair-can-hurt-e06c = Olhe em volta. O próprio covil pode feri-lo.

## frozen/scripts/tyrant_gathers_cold.rhai

the-cold-closes-in-wound-him = O frio aperta. Fira o Tirano!

## frozen/scripts/tyrant_rams.rhai

name-comes-crashing-down = { $name } vem abaixo!

## frozen/shadows.yaml

drifts-over-rivers = Paira sobre rios.

## frozen/traits.yaml

blinks-when-hurt = Some ao se ferir.
half-speed = Meia velocidade.
drowns-easily = Afoga-se fácil.
its-bite-chills = A mordida gela.
swift-on-ice-and-snow = Veloz no gelo e na neve.
ices-and-shoves = Faz gelo e empurra.
bursts-up-through-ice = Irrompe do gelo.
ice-snow-and-water-crack-its-hide = Gelo, neve e água racham seu couro.
freezes-water = Congela a água.
ignores-your-def = Ignora sua DEF.

## frozen/tyrant.yaml

weak-to-fire = Fraco contra fogo.
he-breathes-and-the-floor-freezes = Ele sopra, e o chão congela.
the-ice-turns-black-lure-him-off-it = O gelo fica negro. Atraia-o para fora!
the-floor-breaks-up-over-hellfire = O chão se parte sobre o fogo infernal!
tyrants-shadow = Sombra do Tirano
ends-when-he-does = Acaba junto com ele.
the-tyrant-lowers-his-horns = O Tirano baixa os chifres!
the-floor-changes = O chão muda!
killing-cold = Frio Mortal
n3-damage-soon-unless-he-is-wounded = 3 de dano em breve, se ele não for ferido.
loses-its-turns-and-3-def = Perde os turnos, e 3 de DEF.

## frozen/witchlight.yaml

witchlight = Luz de Bruxa
a-flame-that-froze-and-kept-shining = Uma chama que congelou e seguiu brilhando.
snuffed-light = Luz Apagada
the-tyrant-has-put-it-out = O Tirano a apagou.
his-gaze-bites = O olhar queima.
his-gaze-bites-victim = O olhar dele queima { $victim }!
