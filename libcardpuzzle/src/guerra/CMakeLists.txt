target_sources(cardpuzzle_objects PRIVATE
    deck.c game.c game_text.c notation.c play.c rules.c
    baseline_game.c baselines.c champion.c forecast.c habits.c outlook.c players.c)
