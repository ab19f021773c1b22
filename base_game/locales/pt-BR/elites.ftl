### Brazilian Portuguese, translated by a model.

## elites/kinds.yaml

blazing = Flamejante
ignites-trails-fire = Ateia e deixa fogo.
rimed = Glacial
chills-trails-ice = Gela e deixa gelo.
charged = Eletrizante
shocks-as-it-dies = Choque ao morrer.
hulking = Brutamontes
marks-then-shoves = Marca e empurra.
swift = Veloz
runs-and-strikes = Corre e já golpeia.
leeching = Sanguessuga
heals-unless-alight = Cura-se. Use fogo.
shielded = Com Escudo
blocks-some-hits = Às vezes apara.
rallying = Líder
allies-hit-harder = Fortalece aliados.
barbed = Com Farpas
melee-costs-you-1 = Bater nele custa 1.
fuming = Pestilento
leaks-gas-when-hit = Ferido, vaza gás.

## elites/scripts/blocks.rhai

the-shield-takes-the-hit-and-fades = O escudo apara o golpe e se desfaz.

## elites/scripts/discharges.rhai

sparks-crawl-over-the-floor = Faíscas correm pelo chão!

## elites/scripts/elite.rhai

this-name-is-an-elite = { $name } é de elite!

## elites/scripts/haymaker.rhai

there-is-no-room-to-swing = Falta espaço para o golpe.
step-aside = Desvie!

## elites/tricks.yaml

haymaker = Safanão
marks-three-cells-then-strikes-and-shoves = Marca três casas, depois golpeia e empurra.
it-shoves-2-cells-step-off-the-marks = Empurra 2 casas. Saia das marcas.
discharge = Descarga
rallied = Moral Alto
more-atk-and-mag = Mais ATQ e MAG.
