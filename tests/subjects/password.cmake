add_library(password_reference STATIC unit/password/reference.c)
target_link_libraries(password_reference PUBLIC cardpuzzle_test_support)
foreach(topic chance count doubts estimate families list number repeats samples symbols)
    cardpuzzle_unit_test(password_${topic}
        SOURCES unit/password/test_${topic}.c LIBRARIES password_reference)
endforeach()

cardpuzzle_example(password_recover
    "^31890\n31980\n1080491954750208000000 passwords, with mnop[a-z]+0 in the middle\n$")
cardpuzzle_fuzz_target(samples)

cardpuzzle_unit_test(order_text SOURCES unit/order/test_text.c)
cardpuzzle_example(order_count "^10\n([a-z]+\n)+$")
cardpuzzle_fuzz_target(pairs)

cardpuzzle_script_test(pwrecover apps/pwrecover/test_pwrecover.py)
cardpuzzle_script_test(pwrecover_kinds apps/pwrecover/test_pwrecover_kinds.py)
cardpuzzle_script_test(pwrecover_limits apps/pwrecover/test_pwrecover_limits.py)
cardpuzzle_script_test(pwrecover_orders apps/pwrecover/test_pwrecover_orders.py)

foreach(baseline pipe_rate pw_downsets pw_textbook pw_varol_rotem)
    cardpuzzle_bench_program(${baseline} SOURCES bench/${baseline}.c)
endforeach()
