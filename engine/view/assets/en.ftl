### What the engine itself says. A game replaces any of it under `words:`, without the `engine_`.

## Play

engine_arrived = You enter { $level }.
engine_woke_one = { $who } spots you!
engine_woke_many = You are spotted!
engine_hero_hits = You hit for { $amount }.
engine_hero_is_hit = { $who } hits for { $amount }.
engine_hero_is_hurt = You take { $amount } damage.
engine_hero_is_unhurt = You are unharmed.
engine_other_is_hurt = { $who } takes { $amount }.
engine_hero_dies = You die.
engine_other_dies = { $who } dies.
engine_restored = You regain { $amount } { $stat }.
engine_raised = { $stat } { $amount }.
engine_effect_began = { $effect }!
engine_effect_ended = { $effect } wears off.
engine_picked_up_one = Found: { $item }.
engine_picked_up_many = Found: { $item } x{ $count }.
engine_secret_found = The wall gives way. A secret passage!
engine_unlocked = You unlock it with { $item }.
engine_hero_falls = You fall in: { $terrain }.
engine_other_falls = { $who } falls in: { $terrain }.
engine_bridged = The ground shifts, and leaves a way across.
engine_no_room = No room for { $item }.
engine_left_lying = You leave { $item }.
engine_dropped = You drop { $item }.
engine_equipped = You equip { $item }.
engine_unequipped = You stow { $item }.
engine_identified = { $was } is { $item }.
engine_item_level = { $item } { $level }
engine_hero_invokes = You use { $ability }.
engine_other_invokes = { $who } uses { $ability }.
engine_turned_hostile = { $who } turns on you!
engine_turned_peaceful = { $who } no longer fights you.
engine_no_ally = No ally is there.
engine_no_charges = { $item } has no charges left.
engine_no_such_ability = You cannot use { $ability }.
engine_no_ability = You have no ability there.
engine_not_ready = { $ability } needs { $rounds } more { $rounds ->
        [one] turn
       *[other] turns
    }.
engine_cannot_pay = That costs { $cost } { $pool }.
engine_run_over = The run is over.
engine_prompt_open = Make your choice first.
engine_no_prompt = There is nothing to choose.
engine_no_such_option = That is not on offer.
engine_option_disabled = You cannot choose that now.
engine_blocked = The way is blocked.
engine_cannot_move = You cannot move.
engine_cannot_act = You can only wait.
engine_no_enemy = No enemy is there.
engine_none_in_reach = No enemy in reach.
engine_needs_target = That needs a target.
engine_out_of_range = That is out of range.
engine_out_of_sight = That is out of sight.
engine_not_carried = You have no { $item }.
engine_not_equipped = { $item } is not equipped.
engine_already_equipped = { $item } is equipped already.
engine_cannot_use = { $item } cannot be used.
engine_cannot_equip = { $item } cannot be equipped.
engine_locked = It is locked. You need { $item }.
engine_bag_full = Your bag is full.
engine_script_failed = A script failed, so nothing happened.
engine_empty_slot = That slot is empty.
engine_aim = Aim, then press { $confirm } or click. { $cancel } cancels.
engine_examine_nothing = Point at anything to examine it.
engine_you_deal = You deal { $amount }
engine_it_deals = It deals { $amount }
engine_lands_now = Lands after your next action.
engine_lands_later = Lands in { $rounds } turns.
engine_details_nothing = Point at an item to read about it.
engine_pick_to_drop = Drop which item?
engine_won = You have won.
engine_lost = You have lost.
engine_new_run = New game
engine_resumed = You take up where you left off.
engine_name_taken = There is a profile called { $name } already. Load it, or type another name.
engine_no_profiles = No game has been saved yet.
engine_run_in_progress = { $level }, turn { $turns }
engine_between_runs = Ready for a new run
engine_profile_unreadable = Cannot be opened
engine_history = Runs: { $runs }   Wins: { $wins }
engine_history_won = Won in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
engine_history_slain = Slain by { $who } in { $level }.
engine_history_lost = Fell in { $level }.
engine_mod_required = In use
engine_mod_on = On
engine_mod_needed = Needed
engine_mod_off = Off
engine_mod_shadowed = Replaced
engine_mod_broken = Broken
engine_option_lasts = A run keeps the value that it began with.
engine_how_to_add_mods = To add a mod, put its folder or its zip in the mods folder.

## Examining

engine_charges = Charges
engine_speed = Speed
engine_cost = Cost
engine_range = Range
engine_cooldown = Cooldown
engine_ready_in = Ready in
engine_grants = Grants { $ability }.
engine_not_identified = Not identified.
engine_effect_strength = { $effect } x{ $strength }
engine_follows_you = Follows you
engine_fights_for_you = On your side
engine_leaves_you_be = Not your enemy
engine_actions_next = { $count ->
        [0] Rests next turn
        [one] Acts once next turn
       *[other] Acts { $count } times next turn
    }
engine_ability_deals = Deals { $amount }.
engine_ground_reacts = Cells that would react: { $count }.
engine_ground_reaches_hero = It would reach you!
engine_mark_deals = You would take { $amount }.
engine_phase_of = { $who }: { $phase }
engine_slain_count = Slain: { $count }
engine_no_creatures = Nothing has been met yet.
engine_log_position = Line { $last } of { $all }
engine_log_repeated = { $line } (x{ $count })

## Walking and maps

engine_danger_in_sight = Not with danger in sight.
engine_hazard_in_the_way = A hazard is in the way.
engine_all_explored = Nothing is left to explore.
engine_found = You come upon: { $thing }.
engine_map_hero = You
engine_map_enemy = Enemy
engine_map_find = Worth a look
engine_map_exit = Way out
engine_map_unknown = Unexplored

## Settings

engine_language_name = English
engine_setting_language = Language
engine_setting_music = Music
engine_setting_sounds = Sounds
engine_setting_fullscreen = Fullscreen
engine_setting_scale = Window scale
engine_setting_reduced_motion = Reduced motion
engine_setting_on = On
engine_setting_off = Off
engine_setting_automatic = Automatic
engine_settings_damaged = The settings file is damaged, so the defaults apply. It is kept. { $cause }
engine_settings_unsaved = This choice could not be saved for next time: { $cause }
engine_switches_damaged = The list of mods that are on is damaged, so each has its default. { $cause }

## Keys

engine_rebind_how = Pick one to change it. If the new key is taken, the two swap.
engine_rebind_now = Press the new key for: { $action }. Esc or a click cancels.
engine_key_space = Space
engine_action_up = Up
engine_action_down = Down
engine_action_left = Left
engine_action_right = Right
engine_action_up_left = Up left
engine_action_up_right = Up right
engine_action_down_left = Down left
engine_action_down_right = Down right
engine_action_wait = Wait a turn
engine_action_confirm = Confirm
engine_action_attack = Strike nearest
engine_action_look = Examine next
engine_action_explore = Explore
engine_action_older = Page up
engine_action_newer = Page down
engine_action_reset_keys = Reset keys
engine_action_drop = Drop
engine_action_ability = Ability { $number }
engine_action_close = Back
engine_action_give_up = Give up
engine_action_main_menu = Main menu
engine_action_quit = Quit

## Saves and mods. A cause comes in English.

engine_save_failed = { $cause }
engine_leave_unsaved = Leave again to lose what was played since the last save.
engine_open_failed = { $cause }
engine_save_passed_over = { $cause }
engine_mods_missing = Missing mods: { $mods }. What they own is set aside until they return.
engine_run_put_aside = The run in { $level } is put aside until that level is back. A new one begins.
engine_run_waits = Another run of this profile was put aside. It is in the list of saved games.
engine_put_aside = put aside
engine_missing_item = { $id }, of a missing mod
engine_set_aside = Set aside until it is defined again: { $ids }
engine_returned = Back in play: { $ids }
engine_mods_mended = The mods load again.
engine_mod_came_on = { $name } is on.
engine_mod_went_off = { $name } is off.
engine_mod_left_out = { $name } is left out: { $cause }
engine_after_script_fault = The call was undone, and play goes on. Esc hides this.
engine_after_load_error = Play goes on with the last good content.
engine_before_first_load = Save a fix, and the game starts.
engine_and_more = And { $count } more.

## Replays

engine_recording_failed = The rest of this run is not recorded: { $cause }
engine_replay_playing = Turn { $round } of { $last }, { $speed } a second
engine_replay_paused = Turn { $round } of { $last }, paused
engine_replay_ended = Turn { $round } of { $last }: the end
engine_replay_keys = Space pause   ↑↓ speed   ←→ step   Esc leave
engine_replay_differs = It goes another way from turn { $round }.

## Quests and being noticed

engine_quest_began = New quest: { $quest }.
engine_quest_done = Quest done: { $quest }.
engine_quest_failed = Quest failed: { $quest }.
engine_objective_done = Done: { $objective }
engine_objective_failed = Failed: { $objective }
engine_optional = { $objective } (optional)
engine_no_quests = There is no quest yet.
engine_lost_track = { $who } gives up the search.
engine_watched_ahead = You stop short of a watched square.
engine_unaware = Unaware
engine_searching = Searching
engine_alert = Alert
engine_cannot_drop = { $item } cannot be dropped.
engine_pick_a_goal = Pick a square, then press { $confirm }. { $cancel } cancels.
engine_action_walk_to = Walk to

## Choosing a game or a profile

engine_game_playing = Playing
engine_action_load_profile = Load game
engine_type_a_name = Type a name first.
engine_no_such_profile = There is no saved game called { $name }.
engine_near_profiles = Did you mean { $names }?
engine_terminal_too_small = This terminal is { $columns } by { $rows }. The game needs { $least_columns } by { $least_rows }: enlarge it, or press Ctrl-C.
engine_no_display = There is no display for a window, so the game plays in this terminal.

## Deeds, dated runs and finished runs

engine_deed_earned = Deed done: { $deed }!
engine_deed_done = Done
engine_deed_secret = A secret.
engine_deeds_tally = { $earned } of { $all } done
engine_deeds_of_run = Deeds done: { $deeds }{ $more ->
        [0] .
       *[other] , and { $more } more.
    }
engine_options_unlocked = Unlocked: { $options }.
engine_option_locked = Locked: { $task }
engine_no_date = Today's date is not known here.
engine_not_a_seed = First type a seed: a whole number, such as 1234.
engine_no_past_runs = No run has ended yet.
engine_past_won = Victory
engine_past_seed = Seed { $seed }
engine_past_dated = The run of { $date }
engine_past_retry = A retry of { $date }
engine_replay_unreadable = The replay cannot be shown: { $cause }.
engine_copied = Copied.
engine_copy_failed = The text cannot be copied: { $cause }

## Touch, gamepads and links

engine_aim_by_touch = Tap a square to aim, and again to confirm.
engine_next_seed = The next new run has the seed { $seed }.
engine_button_ok = OK
engine_button_back = Back
engine_button_next = Look
engine_button_attack = Strike
engine_button_wait = Wait
engine_button_actions = Actions
engine_button_explore = Explore
engine_button_cursor = Cursor
engine_button_menu = Menu
engine_button_erase = Erase
engine_button_done = Done
