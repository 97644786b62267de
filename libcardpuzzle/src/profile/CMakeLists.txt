target_sources(cardpuzzle_objects PRIVATE fact.c fact_set.c matches.c profile.c progress.c)
