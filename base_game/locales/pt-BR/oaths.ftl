### Brazilian Portuguese, translated by a model.

## guild/withdraw.rhai

the-guild-chest-is-not-for-you-this-4d97 = Desta vez, o Baú da Guilda não é para você.

## oaths/oaths.rhai

a-new-line-glows-on-the-oath-stone = Uma nova linha brilha na Pedra das Juras.

## oaths/oaths.yaml

oath = Jura
bound-by-this-many-oaths = O número de juras que você fez.
oath-stone = Pedra das Juras
walk-into-it-to-swear-to-a-harder-9069 = Esbarre para jurar uma descida mais dura.
the-oath-stone = A Pedra das Juras
take-back-your-oath = Retirar sua jura
you-may-until-you-leave-the-camp = Você pode, até sair do acampamento.

## oaths/stone.rhai

the-daily-descent-takes-no-oaths = A descida diária não aceita juras.
you-have-set-out-your-word-stands = Você já partiu. Palavra dada não volta.
it-hears-only-those-who-have-won-save-7c9b = Ela só ouve quem já venceu. Salve o mundo primeiro.
you-took-from-the-guild-chest-so-you-055d = Você tirou algo do Baú da Guilda, então não pode jurar.
each-oath-includes-all-before-it-win-under-c321 = Cada jura inclui as anteriores. Vença com uma para liberar a próxima.
sworn = Feita
unsworn = Por fazer
not-yet-earned = Ainda não merecida
the-stone-pretends-not-to-have-heard = A pedra finge que não ouviu.
the-stone-hums-oath-number-binds-you = A pedra zumbe. A jura { $number } está feita.

## oaths/terms.yaml

oath-of-empty-hands = Jura das Mãos Vazias
you-take-nothing-from-the-guild-chest = Você não tira nada do Baú da Guilda.
oath-of-valour = Jura de Bravura
there-are-twice-as-many-elites-and-the-b11a = Há o dobro de elites, e os que vêm a mais não deixam prêmio.
oath-of-poverty = Jura de Pobreza
merchants-anvils-and-altars-ask-75-more-gold = Mercadores, bigornas e altares cobram 75% a mais.
oath-of-the-feud = Jura da Rixa
foes-within-3-steps-of-a-slain-foe-535d = Inimigos a até 3 passos de um abatido têm +1 ATQ e MAG por 3 turnos.
oath-of-silence = Jura de Silêncio
you-choose-from-two-runes-not-three = Você escolhe entre duas runas, e não três.
oath-of-haste = Jura da Pressa
a-boss-gains-2-atk-and-mag-every-dd2f = Um chefe ganha 2 de ATQ e MAG a cada 7 turnos da luta, até cinco vezes.
oath-of-grit = Jura de Garra
a-poultice-heals-2-less-while-a-foe-58c2 = Um emplastro cura 2 a menos se há inimigo à vista.
oath-of-the-road = Jura da Estrada
after-3-turns-on-one-cell-you-lose-2f00 = Após 3 turnos na mesma casa, você perde 2 de DEF e RES até se mover.
oath-of-scars = Jura das Cicatrizes
slaying-a-boss-restores-no-health-or-mana = Matar um chefe não devolve vida nem mana.
oath-of-mercy = Jura de Clemência
your-first-blow-never-kills-an-unhurt-foe-252a = Seu primeiro golpe não mata alvo ileso de vida 4+, salvo desprevenido.
grudge = Rancor
reprieve = Trégua
the-boss-grows-stronger-when-this-runs-out = Quando ela acabar, o chefe fica mais forte.
flat-footed = Pés plantados
less-def-and-res-until-you-move = Menos DEF e RES até você se mover.

## oaths/terms/haste.rhai

who-loses-patience = { $who } perde a paciência!
