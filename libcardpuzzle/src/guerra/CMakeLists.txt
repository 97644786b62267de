target_sources(cardpuzzle_objects PRIVATE
    deck.c game.c game_text.c notation.c play.c players.c rules.c)
