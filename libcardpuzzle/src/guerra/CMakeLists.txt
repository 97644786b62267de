target_sources(cardpuzzle_objects PRIVATE
    deck.c game.c game_text.c imagine.c notation.c play.c rules.c
    baselines.c champion.c forecast.c guarded.c habits.c outlook.c players.c)
