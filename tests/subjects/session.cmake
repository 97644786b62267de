foreach(topic flip guerra text words)
    cardpuzzle_unit_test(session_${topic}
        SOURCES unit/session/test_${topic}.c unit/session/helpers.c LIBRARIES flip_test_support)
endforeach()
foreach(topic merging profile)
    cardpuzzle_unit_test(profile_${topic}
        SOURCES unit/profile/test_${topic}.c unit/session/helpers.c LIBRARIES flip_test_support)
endforeach()

cardpuzzle_fuzz_target(session)

cardpuzzle_example(session "saved: flip 5 helped .*we won [12][0-9] to ")
cardpuzzle_example(profile "^Fin. Cartas ganadas: Ana [0-9]+, Ordenador [0-9]+.\nfinished games: 1\n$")
