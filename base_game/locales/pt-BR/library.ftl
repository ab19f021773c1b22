### Brazilian Portuguese, translated by a model.

## library/creatures.yaml

casts-bolts-from-afar = Lança raios de longe.
marks-the-floor-then-strikes-it = Marca o chão e depois o atinge.
caster-marks-the-floor = { $caster } marca o chão!
calls-for-help = Pede ajuda.
heals-its-allies = Cura os aliados.
runs-when-hurt = Foge ao se ferir.
moves-twice-as-fast = Anda em dobro.
reloads-after-a-shot = Atira e recarrega.
bursts-after-it-dies = Explode ao morrer.
caster-is-about-to-burst = { $caster } vai explodir!

## library/creatures/boss.rhai

your-strength-returns = Suas forças voltam!

## library/effects.yaml

poisoned = Veneno
snared = No Laço
warded = Proteção
smoke = Fumaça
nothing-can-see-through-it = Ninguém vê através dela.
acid = Ácido
n2-damage-to-whoever-ends-a-round-in-b0c4 = 2 de dano em quem terminar o turno nele.
spores = Esporos
they-poison-whoever-ends-a-round-in-them = Envenenam quem terminar o turno neles.

## library/effects/boons.yaml

invisible = Invisível
enemies-ignore-you = Inimigos ignoram você.
furious = Fúria
your-weapons-atk-counts-50-more-in-melee = +50% do ATQ da arma no corpo a corpo.
attuned = Sintonia
spells-cost-half = Magias custam a metade.
knitting = Regeneração
heals-1-a-round = Cura 1 por turno.
bone-wall = Muro de Ossos
stops-whole-blows-and-spells = Barra golpes e magias por inteiro.
half-ghost = Meio Fantasma
all-damage-is-halved = Todo dano cai pela metade.
mirrored = Espelho
absorbs-spells-and-hurts-their-caster = Absorve magias e fere quem as lança.

## library/effects/stuns.yaml

dazed = Tontura
loses-a-turn = Perde um turno.
icelocked = Prisão de Gelo
loses-its-turns = Perde os turnos.
steadied = Firmeza
cannot-be-stunned = Imune a tontura.

## library/gear/cheats_death.rhai

the-charm-crumbles-and-death-looks-away = { $charm } vira pó, e a morte olha para o lado.

## library/gear/parries.rhai

the-blow-glances-off = O golpe resvala.

## library/gear/weapons.yaml

strikes-cells-cells-away-in-a-line = Alcança { $cells } { $cells ->
        [one] casa
       *[other] casas
    } em linha.
shoots-range-cells-close-penalty-atk-up-close = Atira a { $range } { $range ->
        [one] casa
       *[other] casas
    }. De perto, -{ $close_penalty } ATQ.
hits-every-enemy-beside-you = Atinge todo inimigo ao seu lado.
knocks-back-cells = Empurra { $cells } { $cells ->
        [one] casa
       *[other] casas
    }.
bonus-atk-against-the-unhurt = +{ $bonus } ATQ contra alvos ilesos.
n1-blow-in-every-stuns = 1 golpe em { $every } deixa o alvo tonto.
fells-a-foe-left-with-health-health-or-51ff = Abate quem ficar com até { $health } de vida.
also-hits-the-enemy-behind = Atinge também o inimigo de trás.
bonus-atk-just-after-a-step = +{ $bonus } ATQ logo após um passo.
each-blow-gives-amount-mana = Cada golpe dá { $amount } de mana.
drags-a-far-foe-to-you-dazed = Puxa de longe o alvo, que fica tonto.
bonus-atk-at-half-health-or-less = +{ $bonus } ATQ com meia vida ou menos.
bonus-atk-if-the-foe-has-no-room-b22b = +{ $bonus } ATQ se o alvo não puder recuar.
blows-add-half-your-mag = Golpes somam metade da sua MAG.
blows-use-mag-if-it-beats-your-own-4eb7 = Golpeia com MAG, se maior que o ATQ.
n1-damage-taken-for-every-every-mag = Sofre -1 de dano a cada { $every } de MAG.
blows-poison = Golpes envenenam.

## library/gear/worn.yaml

deals-damage-to-whoever-strikes-you = Causa { $damage } a quem golpear você.
traps-do-not-spring = Não ativa armadilhas.
spells-cost-discount-less = Magias custam { $discount } a menos.
amount-pool-for-every-every-slain = +{ $amount } de { $pool } { $every ->
        [one] por abate
       *[other] a cada { $every } abates
    }.
stops-1-blow-in-every = Apara 1 golpe em { $every }.
amount-less-damage-from-afar = -{ $amount } de dano vindo de longe.
casting-wards-you-for-rounds-rounds = Lançar magia protege por { $rounds } { $rounds ->
        [one] turno
       *[other] turnos
    }.
poultices-heal-bonus-more = Emplastros curam +{ $bonus }.
deals-damage-to-whoever-casts-at-you = Causa { $damage } a quem lançar magia em você.
shoves-away-whoever-strikes-you = Empurra quem golpear você.
amount-pool-in-each-new-room = +{ $amount } de { $pool } a cada sala nova.
crumbles-to-save-your-life-once = Vira pó para salvar sua vida, uma vez.
your-own-bombs-and-spells-spare-you = Suas bombas e magias poupam você.
the-slain-burn-foes-beside-them-for-damage = Quem você abate causa { $damage } aos inimigos ao lado.
your-light-reaches-further = Sua luz vai mais longe.
nothing-hurts-you-for-more-than-most = Nada causa mais de { $most } a você.

## library/items.yaml

restores-amount-health = Recupera { $amount } de vida.
restores-amount-mana = Recupera { $amount } de mana.
damage-damage-to-everyone-in-the-area = { $damage } de dano em todos na área.

## library/items/heals.rhai

your-health-is-full = Sua vida está cheia.

## library/items/restores_mana.rhai

your-mana-is-full = Sua mana está cheia.
that-one-needs-nothing = Esse aí não precisa de nada.

## library/items/spell_line.rhai

that-is-not-in-a-straight-line = Não está em linha reta.

## library/items/spell_nova.rhai

no-enemy-is-close-enough = Nenhum inimigo perto o bastante.

## library/items/spells.yaml

a-bolt-of-mag-power-for-cost-mana = Um raio de MAG +{ $power }, por { $cost } de mana.
mag-power-to-all-foes-in-a-line-9f96 = MAG +{ $power } nos inimigos em linha, por { $cost } de mana.
mag-power-leaping-to-leaps-more-foes-for-6711 = MAG +{ $power }, salta para mais { $leaps } { $leaps ->
        [one] alvo
       *[other] alvos
    }, por { $cost } de mana.
mag-power-healing-you-by-half-for-cost-ec27 = MAG +{ $power }, e metade cura você, por { $cost } de mana.
mag-power-and-freezes-for-cost-mana = MAG +{ $power } e congela, por { $cost } de mana.
mag-power-to-everyone-in-the-area-for-ae1b = MAG +{ $power } em todos na área, por { $cost } de mana.
mag-power-to-foes-around-you-and-shoves-47bf = MAG +{ $power } e empurra os inimigos em volta, por { $cost } de mana.
lasts-mag-rounds-rounds-for-cost-mana = Dura MAG +{ $rounds } turnos, por { $cost } de mana.
stops-1-hit-1-for-every-mag-each-a5e5 = Barra 1 golpe, +1 a cada { $mag_each } de MAG, por { $cost } de mana.

## library/mana.rhai

that-needs-cost-mana = Precisa de { $cost } de mana.

## library/props.yaml

a-trap-springs = Uma armadilha dispara!

## library/gear/weapons.yaml
rests-rounds-turns-after-a-far-hit = Pausa de { $rounds } turnos após golpe de longe.
recovering = Recompondo-se
only-adjacent-foes-are-in-reach = Só alcança inimigos adjacentes.
