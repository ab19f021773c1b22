### Brazilian Portuguese, translated by a model.

## battle/actions.rhai

you-swing-and-miss = Você golpeia, e erra.
a-critical-hit-you-deal-amount = Acerto crítico! Você causa { $amount }.
you-hit-for-amount = Você acerta e causa { $amount }.
starlight-gives-you-back-amount-health = A luz das estrelas devolve { $amount } de vida.
you-fit-two-shards-together-and-raise-the-8ae7 = Você junta dois cacos e ergue a Lente.
something-bursts-out-of-the-box-and-deals-3abb = Algo salta da Caixa e causa { $amount }!

## battle/battle.yaml

battle = Batalha
back = Voltar
everything-goes-white = Tudo fica branco
you-wake-in-your-own-bed-under-every-f7c4 = Você acorda na sua cama, sob todos os cobertores da casa. Papai achou você num monte de neve. Lá se foram a carga e metade da barra de experiência, mas a noite é uma criança. Os monstros das tocas são um bom treino.
get-up = Levantar

## battle/blows.rhai

miss = Errou
critical = Crítico!

## battle/foe.rhai

the-lens-falls-to-glitter = A Lente se desfaz em purpurina.
the-lens-throws-amount-back-at-foe = A Lente devolve { $amount } a { $foe }!
foe-misses-you = { $foe } erra o golpe.
a-critical-hit-foe-deals-amount = Acerto crítico! { $foe } causa { $amount }.
foe-hits-you-for-amount = { $foe } acerta você e causa { $amount }.
winding-up = Lá vem!
foe-winds-up-for-a-huge-blow = { $foe } prepara um golpe enorme!
foe-gets-back-amount-health = { $foe } recupera { $amount } de vida.

## battle/menu.rhai

a-rattle = Um chocalho
spends-25-charge = Gasta 25 de carga
a-growl = Um rosnado
spends-50-charge = Gasta 50 de carga
a-roar = Um rugido
spends-75-charge = Gasta 75 de carga
the-whole-beast = A fera inteira
spends-100-charge = Gasta 100 de carga
foe-blocks-your-way = { $foe } barra o caminho!
foe-bolts-the-door-and-rolls-up-his-4826 = { $foe } tranca a porta e arregaça as mangas.
keep-pressing = Continue apertando!
press-it-four-times = Aperte quatro vezes
a-good-honest-thump = Um bom safanão
heal = Cura
spends-1-star = Gasta 1 estrela
the-lens = A Lente
spends-2-glass = Gasta 2 cacos
the-mutant-box = A Caixa Mutante
spends-charge = Gasta carga
flee = Fugir
learnt-at-level-2 = Chega no nível 2
no-stars-left = Sem estrelas
you-are-not-hurt = A vida está cheia
learnt-at-level-4 = Chega no nível 4
already-raised = Já está erguida
no-uses-until-you-rest = Só após descansar
needs-2-glass = Requer 2 cacos
learnt-at-level-6 = Chega no nível 6
needs-25-charge = Requer 25 de carga
the-door-is-bolted = A porta está trancada
too-puffed-to-run-again = Sem fôlego para fugir

## battle/outcome.rhai

foe-has-had-enough-you-earn-amount-experience = { $foe } desiste! Você ganha { $amount } de experiência.
your-knees-give-way = Seus joelhos cedem.
you-get-away = Você escapa!
you-are-out-of-breath-the-next-battle-3eb0 = Você está sem fôlego. Não dá para fugir da próxima batalha.

## battle/turn.rhai

you-turn-to-run-and-your-boots-skid-0969 = Você tenta correr, e as botas patinam no lugar!
