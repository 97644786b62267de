target_sources(cardpuzzle_objects PRIVATE
    match.c match_text.c notation.c rules.c)
