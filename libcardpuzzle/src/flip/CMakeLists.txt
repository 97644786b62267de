target_sources(cardpuzzle_objects PRIVATE
    match.c match_text.c notation.c rules.c
    block.c hands.c memo.c openings.c solver.c
    lookahead.c play.c players.c
    ladder.c puzzle.c reason.c words.c)
