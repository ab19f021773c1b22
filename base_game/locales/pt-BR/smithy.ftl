### Brazilian Portuguese, translated by a model.

## smithy/altar.rhai

behold-item = Eis aqui: { $item }.
your-wands-hum-again = Suas varinhas voltam a zumbir.

## smithy/altar.yaml

walk-into-it-to-buy-one-favour = Esbarre para comprar uma graça.
dark-altar = Altar Apagado
paid-in-full = Tudo quitado.
tithe-altar = Altar do Dízimo
one-favour-only-blessing-plain-gear-costs-bless-a248 = Uma graça só. Benzer peça comum custa { $bless_price }, recarregar varinhas, { $recharge_price }, e curar, { $heal_price }. Você tem { $gold } de ouro.
bless-weapon = Benzer { $weapon }
bless-weapon-gold-a-gift-with-no-catch = { $bless_weapon } de ouro. Um dom sem pegadinha.
bless-armour = Benzer { $armour }
bless-armour-gold-a-gift-with-no-catch = { $bless_armour } de ouro. Um dom sem pegadinha.
bless-amulet = Benzer { $amulet }
bless-amulet-gold-a-gift-with-no-catch = { $bless_amulet } de ouro. Um dom sem pegadinha.
recharge-your-wands = Recarregar as varinhas
recharge-gold-every-wand-that-you-carry = { $recharge } de ouro. Todas as que você leva.
heal-your-scratches = Curar os arranhões
heal-gold-all-your-health = { $heal } de ouro. Toda a sua vida.
heal-your-wounds = Curar as feridas
heal-wounds-gold-all-your-health = { $heal_wounds } de ouro. Toda a sua vida.

## smithy/anvil.rhai

you-forge-item = Você forja { $item }.
the-anvil-cracks-in-two = A bigorna racha ao meio.

## smithy/anvil.yaml

walk-into-it-to-better-your-gear-for-e55f = Esbarre para melhorar seu equipamento, por ouro.
cracked-anvil = Bigorna Rachada
it-has-rung-its-last = Deu seu último tinido.
old-anvil = Bigorna Velha
honing-costs-weapon-price-plating-armour-price-and-b5f5 = Afiar custa { $weapon_price }, reforçar, { $armour_price }, e reforjar um dom, { $reforge_price }. Você tem { $gold } de ouro. Serviços até rachar: { $left }.
hone-weapon = Afiar { $weapon }
upgrade-weapon-gold-1-atk = { $upgrade_weapon } de ouro. +1 ATQ.
plate-armour = Reforçar { $armour }
upgrade-armour-gold-1-def = { $upgrade_armour } de ouro. +1 DEF.
reforge-weapon = Reforjar { $weapon }
reforge-weapon-gold-another-gift-by-chance = { $reforge_weapon } de ouro. Outro dom, ao acaso.
reforge-armour = Reforjar { $armour }
reforge-armour-gold-another-gift-by-chance = { $reforge_armour } de ouro. Outro dom, ao acaso.
reforge-amulet = Reforjar { $amulet }
reforge-amulet-gold-another-gift-by-chance = { $reforge_amulet } de ouro. Outro dom, ao acaso.
