### Brazilian Portuguese, translated by a model.

## ground.yaml

honey = Mel
holds-the-first-to-walk-into-it = Prende o primeiro que pisar nele.
wax-cap = Tampa de Cera
anyone-can-break-through-it-it-burns = Qualquer um pode rompê-la. Pega fogo.
royal-seal = Selo Real
an-amber-key-opens-it = Uma chave de âmbar o abre.
cave-bloom = Flor da Gruta
puffs-pollen-every-5-rounds = Solta pólen a cada 5 rodadas.
pollen = Pólen
heals-bees-by-1-a-round-a-spark-db05 = Cura 1 por rodada às abelhas. Explode com uma faísca.
the-pollen-explodes = O pólen explode!

## hive.yaml

giant-bee = Abelha Gigante
flies-over-honey-smoke-makes-it-drowsy = Voa sobre o mel. A fumaça a deixa sonolenta.
amber-key = Chave de Âmbar
opens-the-royal-seal = Abre o selo real.
royal-jelly = Geleia Real
restores-8-health = Restaura 8 de vida.

## mod.yaml

the-hive = A Colmeia
a-honeycomb-of-wax-honey-and-bees-below-4689 = Um favo de cera, mel e abelhas, abaixo dos salões de ossos.
