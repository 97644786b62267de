target_sources(cardpuzzle_objects PRIVATE
    flip.c guerra.c seating.c session.c text.c
    flip_words.c guerra_words.c tutor.c words.c)
