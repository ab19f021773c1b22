### Brazilian Portuguese, translated by a model.

## arena/elder_god.yaml

older-than-dawn-its-marks-leave-a-gap = Anterior à aurora. Suas marcas deixam brecha.
hurts-waders = Fere quem está na água.
the-water-drags-at-victim = A água arrasta { $victim }!
fears-lightning = Teme raios.
it-stands-in-water-a-storm-spire-would-dcea = Ele está na água. Uma Agulha de Raios o faria cambalear.
the-eye-opens-and-the-flood-freezes = O olho se abre, e a enchente congela!
its-stare-hurts = O olhar fere.
it-stares-at-victim = Ele encara { $victim }!
fears-mirrors = Teme espelhos.
stand-on-mirror-ice-to-throw-its-stare-9efe = Fique no Gelo Espelhado para devolver o olhar.
it-splits-open-and-black-oil-wells-up = Ele se rasga, e brota um óleo negro!
hurts-from-afar = Fere de longe.
it-unmakes-a-little-of-victim = Ele desfaz um pouco de { $victim }!
fears-lit-oil = Teme óleo aceso.
it-stands-in-oil-tip-a-fire-bowl-eb52 = Ele está no óleo. Vire um Tacho de Brasas na direção dele.
hurts-you-from-afar = Fere você de longe.
caster-torments-victim = { $caster } atormenta { $victim }!
has-a-weakness = Tem um ponto fraco.
reeling = Cambaleando

## arena/props.yaml

behind-it-nothing-can-hook-you-or-stare-ef56 = Atrás dele, nada fisga nem encara você.
small-moon = Lua Pequena
walk-into-it-to-send-it-flying-8-f64c = Esbarre para arremessar. 8 de dano.
storm-spire = Agulha de Raios
walk-into-it-to-shock-the-water-keep-5e43 = Esbarre para dar choque na água. Não molhe os pés.
spent-spire = Agulha Gasta
it-charges-when-the-floor-changes = Recarrega quando o chão muda.
starlight = Luz das Estrelas
mirror-ice = Gelo Espelhado
stand-here-to-throw-one-stare-back = Fique aqui para devolver um olhar.

## arena/scripts/discharges.rhai

it-needs-water-to-carry-its-lightning = Falta água para conduzir o raio.

## arena/scripts/elder_god.rhai

it-sinks-and-rises-at-the-eye = Ele afunda e ressurge no olho!

## arena/scripts/reels_from.rhai

victim-reels = { $victim } cambaleia!

## arena/scripts/torments.rhai

the-mirror-throws-its-stare-back = O espelho devolve o olhar!

## arena/scripts/waves.rhai

you-catch-your-breath = Você recupera o fôlego.
