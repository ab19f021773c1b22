### Brazilian Portuguese, translated by a model.

## items/affixes/blazing.rhai

the-flames-run-up-your-arm = As chamas sobem pelo seu braço!

## items/affixes/blessings.yaml

searing-item = { $item } de Brasa
a-blow-sets-an-unhurt-foe-alight = Um golpe põe em chamas um alvo ileso.
wintry-item = { $item } Invernal
a-kill-chills-foes-within-2-twice = Abates gelam 2 vezes inimigos a até 2.
arcing-item = { $item } de Raio
a-kill-shocks-foes-within-2-for-2 = Abates: choque de 2 em inimigos a até 2.
forceful-item = { $item } de Tranco
n1-blow-in-3-shoves-2-cells = 1 golpe em 3 empurra 2 casas.
pinning-item = { $item } de Cravo
every-3rd-shot-pins-the-foe-for-2-2c2a = 1 tiro em 3 prende o alvo por 2 turnos.
sly-item = { $item } Desleal
n4-atk-against-a-foe-that-cannot-act = +4 ATQ se o alvo não puder agir.
long-item = { $item } de Alcance
strikes-2-cells-away-in-a-line = Alcança 2 casas em linha.
piercing-item = { $item } Perfurante
blows-ignore-up-to-2-def = Golpes ignoram até 2 de DEF.
lunging-item = { $item } de Bote
n3-atk-just-after-a-step = +3 ATQ logo após um passo.
crushing-item = { $item } de Aperto
n2-atk-if-a-foe-has-no-room-768c = +2 ATQ se o alvo não puder recuar.
brawling-item = { $item } de Briga
n2-atk-per-other-foe-by-you = +2 ATQ por inimigo extra ao lado.
tidal-item = { $item } da Maré
n3-atk-against-a-foe-on-water-or-4862 = +3 ATQ contra alvo na água ou no gelo.
sapping-item = { $item } de Mana
each-blow-gives-1-mana = Cada golpe dá 1 de mana.
barbed-item = { $item } de Farpas
deals-1-to-whoever-strikes-you = Causa 1 a quem golpear você.
fireproof-item = { $item } Antifogo
flames-cannot-hurt-you = Chamas não ferem você.
furred-item = { $item } de Pele
nothing-chills-numbs-or-freezes-you = Nada gela, entorpece ou congela você.
earthed-item = { $item } Isolante
lightning-cannot-hurt-you = Raios não ferem você.
rimed-item = { $item } Glacial
chills-whoever-strikes-you = Gela quem golpear você.
nimble-item = { $item } Ágil
shots-miss-you-as-you-step = Tiros erram você enquanto anda.
shy-item = { $item } de Fuga
near-death-you-vanish-once-a-level = Some à beira da morte, 1 vez/andar.
lucky-item = { $item } da Sorte
stops-the-first-2-blows-of-each-level = Apara os 2 primeiros golpes do andar.
shady-item = { $item } da Sombra
n2-def-with-the-lantern-shut = +2 DEF com a lanterna tampada.
vengeful-item = { $item } da Desforra
n1-atk-against-the-last-to-hurt-you = +1 ATQ contra quem feriu você por último.
bracing-item = { $item } de Vigor
a-poultice-shoves-foes-beside-you-2 = Emplastro empurra 2 os inimigos ao lado.
kindling-item = { $item } de Faísca
casting-sets-foes-beside-you-alight = Magias incendeiam inimigos ao lado.
roving-item = { $item } Errante
n1-mana-in-each-new-room = +1 de mana a cada sala nova.
dusky-item = { $item } do Ocaso
spells-deal-3-with-the-lantern-shut = Lanterna tampada: magias causam +3.
serene-item = { $item } da Calma
spells-deal-2-with-no-foe-within-2 = Magias causam +2 sem inimigo a até 2.
haunted-item = { $item } do Além
every-6th-kill-calls-a-hound = 1 abate em 6 chama um cão.

## items/affixes/din.rhai

something-has-heard-you = Algo ouviu você.

## items/affixes/priced.yaml

blazing-item = { $item } Ardente
blows-ignite-every-5th-ignites-you-too = Golpes incendeiam. 1 em 5, você também.
greedy-item = { $item } Venal
blows-pay-2-gold-for-3-atk-else-6162 = 2 de ouro por golpe: +3 ATQ, senão -1.
vain-item = { $item } do Ego
n4-atk-at-full-health-else-1 = +4 ATQ com vida cheia, senão -1.
howling-item = { $item } Uivante
n2-atk-blows-wake-foes-within-12 = +2 ATQ. Golpes acordam a até 12.
brutish-item = { $item } Brutal
hits-all-beside-you-spells-cost-double = Atinge todos ao lado. Magias custam 2x.
thirsty-item = { $item } Voraz
n2-kills-heal-1-5-max-health = 2 abates curam 1. -5 de vida máxima.
clanking-item = { $item } de Lata
n2-def-steps-wake-foes-within-9 = +2 DEF. Passos acordam a até 9.
spiteful-item = { $item } do Rancor
strikers-take-4-hits-hurt-you-1-more = Quem golpeia sofre 4. Você sofre +1.
fleet-item = { $item } Veloz
n5-actions-in-4-rounds-but-2-def = 5 ações em 4 turnos, mas -2 DEF.
hooded-item = { $item } de Capuz
n3-damage-from-afar-you-see-3-cells = -3 de dano de longe. Você vê 3 casas.
martyred-item = { $item } de Mártir
spells-cost-3-less-mana-and-1-health = Magias custam -3 de mana e 1 de vida.
numbing-item = { $item } do Torpor
spells-deal-4-but-each-chills-you = Magias causam +4, mas gelam você.
grim-item = { $item } Cruel
your-hits-deal-3-hits-on-you-deal-f29a = Você causa +3 e sofre +1.

## items/affixes/shy.rhai

your-armour-would-rather-not-be-seen = Sua armadura prefere não ser vista.
