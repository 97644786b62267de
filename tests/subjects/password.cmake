add_library(password_reference STATIC unit/password/reference.c)
target_link_libraries(password_reference PUBLIC cardpuzzle_test_support)
foreach(topic chance count list number samples)
    cardpuzzle_unit_test(password_${topic}
        SOURCES unit/password/test_${topic}.c LIBRARIES password_reference)
endforeach()
