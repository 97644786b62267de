target_sources(cardpuzzle_objects PRIVATE margin.c standings.c)
