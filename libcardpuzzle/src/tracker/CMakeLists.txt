target_sources(cardpuzzle_objects PRIVATE
    combination.c contradiction.c evidence.c findings.c generate.c hands.c inquiry.c log.c
    notation.c questions.c ranking.c reasons.c replay.c sightings.c simulation.c solve.c
    threads.c tracker.c warnings.c words.c
    solver/claims.c solver/clauses.c solver/decisions.c solver/learning.c solver/lists.c
    solver/matching.c solver/network.c solver/proof.c solver/propagation.c solver/search.c
    solver/shortage.c solver/trail.c)
