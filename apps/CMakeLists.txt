foreach(part os json migration cli terminal bots play net)
    add_subdirectory(common/${part})
endforeach()

add_subdirectory(lil-solver)
add_subdirectory(pwrecover)
add_subdirectory(guerra)
add_subdirectory(flip)
