### Brazilian Portuguese, translated by a model.

## daily/daily.rhai

you-have-tried-this-descent-before-so-it-0f5e = Você já tentou esta descida, então ela não vale pontos.
the-daily-descent-of-date-make-it-count = Descida do dia { $date }. Faça valer.

## daily/daily.yaml

daily-descent-date = Descida do dia: { $date }
the-same-kit-and-labyrinths-for-everyone-with-c546 = O mesmo kit e os mesmos labirintos para todos, sem o Baú da Guilda. Só a primeira tentativa vale pontos. A jornada em curso espera.
new-hero = Novo herói

## hall/hall.yaml

hall-of-heroes = Salão dos heróis
pick-one-to-watch-the-replay = Escolha um para ver a gravação.
deeds = Feitos

## hall/score.rhai

kit-oath-oath = { $kit }, jura { $oath }
score-points = { $score } pontos
an-unscored-retry-of-date = repetição de { $date }, sem pontos
score-points-on-date = { $score } pontos em { $date }

## kits/warden/bashes.rhai

too-heavy = Pesado demais

## runes/shove/force.rhai

a-foe-that-is-large-or-rooted-does-f9d3 = Um inimigo grande ou fixo não se move, e sofre o empurrão como dano.

## screens/menus.yaml

daily-descent = Descida do dia
play-a-seed = Jogar semente

## screens/profiles.yaml

type-the-seed-then-pick-who-plays-it-36b8 = Digite a semente e escolha quem joga. A jornada em curso espera.

## screens/run.yaml

game-name-text-run-title-seed-seed-text-1344 = { $game_name }: { $text_run_title }, semente { $seed }, { $text_run_outcome } { $level_name }, { $text_run_result }.
won-in = vitória em
fell-in = queda em
copy-result = Copiar
hall = Salão
