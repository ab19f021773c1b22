### What the engine itself says, in Brazilian Portuguese. Translated by a model.

## Play

engine_arrived = Você entra em: { $level }.
engine_woke_one = { $who } vê você!
engine_woke_many = Avistaram você!
engine_hero_hits = Você causa { $amount }.
engine_hero_is_hit = { $who } causa { $amount }.
engine_hero_is_hurt = Você sofre { $amount } de dano.
engine_hero_is_unhurt = Nem um arranhão.
engine_other_is_hurt = { $who } sofre { $amount }.
engine_hero_dies = Você morre.
engine_other_dies = { $who } morre.
engine_restored = Você recupera { $amount } de { $stat }.
engine_raised = { $stat } { $amount }.
engine_effect_began = { $effect }!
engine_effect_ended = Acabou: { $effect }.
engine_picked_up_one = Achou: { $item }.
engine_picked_up_many = Achou: { $item } x{ $count }.
engine_secret_found = A parede cede. Uma passagem secreta!
engine_unlocked = Você destranca com { $item }.
engine_hero_falls = Você cai: { $terrain }.
engine_other_falls = { $who } cai: { $terrain }.
engine_bridged = O chão se move e deixa uma passagem.
engine_no_room = Sem espaço para { $item }.
engine_left_lying = Você deixa { $item } no chão.
engine_dropped = Você larga { $item }.
engine_equipped = Você equipa { $item }.
engine_unequipped = Você guarda { $item }.
engine_identified = { $was } é { $item }.
engine_item_level = { $item } { $level }
engine_hero_invokes = Você usa { $ability }.
engine_other_invokes = { $who } usa { $ability }.
engine_turned_hostile = { $who } se volta contra você!
engine_turned_peaceful = { $who } não luta mais com você.
engine_no_ally = Não há aliado ali.
engine_no_charges = { $item } está sem cargas.
engine_no_such_ability = Você não pode usar { $ability }.
engine_no_ability = Você não tem habilidade aí.
engine_not_ready = { $ability } precisa de mais { $rounds } { $rounds ->
        [one] turno
       *[other] turnos
    }.
engine_cannot_pay = Isso custa { $cost } de { $pool }.
engine_run_over = A jornada acabou.
engine_prompt_open = Escolha primeiro.
engine_no_prompt = Não há o que escolher.
engine_no_such_option = Isso não está disponível.
engine_option_disabled = Você não pode escolher isso agora.
engine_blocked = O caminho está bloqueado.
engine_cannot_move = Você não pode se mover.
engine_cannot_act = Você só pode esperar.
engine_no_enemy = Não há inimigo ali.
engine_none_in_reach = Nenhum inimigo ao alcance.
engine_needs_target = Isso precisa de um alvo.
engine_out_of_range = Está fora de alcance.
engine_out_of_sight = Está fora de vista.
engine_not_carried = Você não tem { $item }.
engine_not_equipped = Você não equipou { $item }.
engine_already_equipped = Você já equipou { $item }.
engine_cannot_use = Não dá para usar { $item }.
engine_cannot_equip = Não dá para equipar { $item }.
engine_locked = Está trancado. Você precisa de { $item }.
engine_bag_full = Sua bolsa está cheia.
engine_script_failed = Um script falhou, e nada aconteceu.
engine_empty_slot = Esse espaço está vazio.
engine_aim = Mire e aperte { $confirm } ou clique. { $cancel } cancela.
engine_examine_nothing = Aponte para algo para examinar.
engine_you_deal = Você causa { $amount }
engine_it_deals = Você sofre { $amount }
engine_lands_now = Atinge após sua próxima ação.
engine_lands_later = Atinge em { $rounds } turnos.
engine_details_nothing = Aponte para um item para ler sobre ele.
engine_pick_to_drop = Largar qual item?
engine_won = Você venceu.
engine_lost = Você perdeu.
engine_new_run = Novo jogo
engine_resumed = Você continua de onde parou.
engine_name_taken = Já existe um perfil chamado { $name }. Carregue-o ou digite outro nome.
engine_no_profiles = Nenhum jogo foi salvo ainda.
engine_run_in_progress = { $level }, turno { $turns }
engine_between_runs = À espera de uma nova jornada
engine_profile_unreadable = Não pode ser aberto
engine_history = Jornadas: { $runs }   Vitórias: { $wins }
engine_history_won = Venceu em { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }.
engine_history_slain = { $level }: caiu diante de { $who }.
engine_history_lost = { $level }: caiu.
engine_mod_required = Em uso
engine_mod_on = Ligado
engine_mod_needed = Necessário
engine_mod_off = Desligado
engine_mod_shadowed = Substituído
engine_mod_broken = Com erro
engine_option_lasts = Cada partida mantém o valor com que começou.
engine_how_to_add_mods = Para adicionar um mod, ponha a pasta ou o zip dele na pasta mods.

## Examining

engine_charges = Cargas
engine_speed = Velocidade
engine_cost = Custo
engine_range = Alcance
engine_cooldown = Recarga
engine_ready_in = Pronta em
engine_grants = Concede { $ability }.
engine_not_identified = Sem identificação.
engine_effect_strength = { $effect } x{ $strength }
engine_follows_you = Segue você
engine_fights_for_you = Do seu lado
engine_leaves_you_be = Não é hostil
engine_actions_next = { $count ->
        [0] Descansa a seguir
        [one] Age 1 vez a seguir
       *[other] Age { $count } vezes a seguir
    }
engine_ability_deals = Causa { $amount }.
engine_ground_reacts = Casas que reagiriam: { $count }.
engine_ground_reaches_hero = Isso chegaria até você!
engine_mark_deals = Você sofreria { $amount }.
engine_phase_of = { $who }: { $phase }
engine_slain_count = Abates: { $count }
engine_no_creatures = Nenhuma criatura avistada ainda.
engine_log_position = Linha { $last } de { $all }
engine_log_repeated = { $line } (x{ $count })

## Walking and maps

engine_danger_in_sight = Não dá: há perigo à vista.
engine_hazard_in_the_way = Há um perigo no caminho.
engine_all_explored = Não há mais o que explorar.
engine_found = Você encontra: { $thing }.
engine_map_hero = Você
engine_map_enemy = Inimigo
engine_map_find = De interesse
engine_map_exit = Saída
engine_map_unknown = Inexplorado

## Settings

engine_language_name = Português
engine_setting_language = Idioma
engine_setting_music = Música
engine_setting_sounds = Sons
engine_setting_fullscreen = Tela cheia
engine_setting_scale = Escala da janela
engine_setting_reduced_motion = Menos movimento
engine_setting_on = Sim
engine_setting_off = Não
engine_setting_automatic = Automática
engine_settings_damaged = O arquivo de opções está danificado, então valem os padrões. Ele foi mantido. { $cause }
engine_settings_unsaved = Não foi possível guardar esta escolha: { $cause }
engine_switches_damaged = A lista de mods ligados está danificada, então vale o padrão de cada um. { $cause }

## Keys

engine_rebind_how = Escolha uma para mudar. Se a nova tecla estiver em uso, as duas são trocadas.
engine_rebind_now = Aperte a nova tecla para: { $action }. Esc ou um clique cancela.
engine_key_space = Espaço
engine_action_up = Cima
engine_action_down = Baixo
engine_action_left = Esquerda
engine_action_right = Direita
engine_action_up_left = Noroeste
engine_action_up_right = Nordeste
engine_action_down_left = Sudoeste
engine_action_down_right = Sudeste
engine_action_wait = Esperar
engine_action_confirm = Confirmar
engine_action_attack = Atacar
engine_action_look = Examinar
engine_action_explore = Explorar
engine_action_older = Subir
engine_action_newer = Descer
engine_action_reset_keys = Restaurar teclas
engine_action_drop = Largar
engine_action_ability = Habilidade { $number }
engine_action_close = Voltar
engine_action_give_up = Desistir
engine_action_main_menu = Menu principal
engine_action_quit = Sair

## Saves and mods. A cause comes in English.

engine_save_failed = Não foi possível salvar, e o jogo continua. { $cause }
engine_leave_unsaved = Saia de novo para perder o que foi jogado desde o último salvamento.
engine_open_failed = Não foi possível abrir o perfil. { $cause }
engine_save_passed_over = O último salvamento falhou, e o anterior foi aberto. { $cause }
engine_mods_missing = Faltam mods: { $mods }. O que é deles fica guardado até voltarem.
engine_run_put_aside = A partida em { $level } fica guardada até esse nível voltar. Começa uma nova.
engine_run_waits = Outra partida deste perfil ficou guardada. Ela está na lista de jogos salvos.
engine_put_aside = guardada
engine_missing_item = { $id }, de um mod ausente
engine_set_aside = Guardado até ser definido de novo: { $ids }
engine_returned = De volta ao jogo: { $ids }
engine_mods_mended = Os mods voltaram a carregar.
engine_mod_came_on = { $name } foi ligado.
engine_mod_went_off = { $name } foi desligado.
engine_mod_left_out = { $name } ficou de fora: { $cause }
engine_after_script_fault = A chamada foi desfeita, e o jogo continua. Esc esconde isto.
engine_after_load_error = O jogo continua com o último conteúdo válido.
engine_before_first_load = Salve uma correção, e o jogo começa.
engine_and_more = E mais { $count }.

## Replays

engine_recording_failed = O resto desta partida não será gravado: { $cause }
engine_replay_playing = Turno { $round } de { $last }, { $speed } por segundo
engine_replay_paused = Turno { $round } de { $last }, em pausa
engine_replay_ended = Turno { $round } de { $last }: fim
engine_replay_keys = Espaço pausa   ↑↓ ritmo   ←→ passo   Esc sai
engine_replay_differs = Toma outro rumo a partir do turno { $round }.

## Missões e ser notado

engine_quest_began = Nova missão: { $quest }.
engine_quest_done = Missão cumprida: { $quest }.
engine_quest_failed = Missão fracassada: { $quest }.
engine_objective_done = Feito: { $objective }
engine_objective_failed = Falhou: { $objective }
engine_optional = { $objective } (opcional)
engine_no_quests = Ainda não há missão.
engine_lost_track = { $who } desiste da busca.
engine_watched_ahead = Você para antes de uma casa vigiada.
engine_unaware = Sem suspeitas
engine_searching = Procurando
engine_alert = Em alerta
engine_cannot_drop = Não dá para largar { $item }.
engine_pick_a_goal = Escolha uma casa e aperte { $confirm }. { $cancel } cancela.
engine_action_walk_to = Andar até

## Escolher um jogo ou um perfil

engine_game_playing = Em jogo
engine_action_load_profile = Carregar jogo
engine_type_a_name = Digite um nome primeiro.
engine_no_such_profile = Não há jogo salvo com o nome { $name }.
engine_near_profiles = Você quis dizer { $names }?
engine_terminal_too_small = Este terminal tem { $columns } por { $rows }. O jogo precisa de { $least_columns } por { $least_rows }: aumente-o ou aperte Ctrl-C.
engine_no_display = Não há tela para uma janela, então o jogo roda neste terminal.

## Deeds, dated runs and finished runs

engine_deed_earned = Feito realizado: { $deed }!
engine_deed_done = Feito
engine_deed_secret = Um segredo.
engine_deeds_tally = { $earned } de { $all } realizados
engine_deeds_of_run = Feitos: { $deeds }{ $more ->
        [0] .
       *[other] , e mais { $more }.
    }
engine_options_unlocked = Desbloqueado: { $options }.
engine_option_locked = Bloqueado: { $task }
engine_no_date = A data de hoje não é conhecida aqui.
engine_not_a_seed = Digite antes uma semente: um número inteiro, como 1234.
engine_no_past_runs = Nenhuma jornada terminou ainda.
engine_past_won = Vitória
engine_past_seed = Semente { $seed }
engine_past_dated = Jornada de { $date }
engine_past_retry = Nova tentativa de { $date }
engine_replay_unreadable = Não é possível mostrar a gravação: { $cause }.
engine_copied = Copiado.
engine_copy_failed = Não é possível copiar o texto: { $cause }

## Touch, gamepads and links

engine_aim_by_touch = Toque numa casa para mirar, e de novo para confirmar.
engine_next_seed = A próxima partida nova terá a semente { $seed }.
engine_button_ok = OK
engine_button_back = Voltar
engine_button_next = Olhar
engine_button_attack = Atacar
engine_button_wait = Esperar
engine_button_actions = Ações
engine_button_explore = Explorar
engine_button_cursor = Cursor
engine_button_menu = Menu
engine_button_erase = Apagar
engine_button_done = Pronto
