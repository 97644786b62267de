
if(CARDPUZZLE_HAS_SODIUM)
    foreach(topic channel mailbox endpoint text)
        cardpuzzle_unit_test(net_${topic} SOURCES unit/net/test_${topic}.c LIBRARIES cardpuzzle_net)
    endforeach()
    cardpuzzle_unit_test(flip_protocol SOURCES unit/remote/test_protocol.c LIBRARIES flip_remote)
    cardpuzzle_fuzz_target(net_stream LIBRARIES cardpuzzle_net)
    cardpuzzle_fuzz_target(net_text LIBRARIES cardpuzzle_net)
    cardpuzzle_fuzz_target(flip_messages LIBRARIES flip_remote)
endif()

foreach(topic network network_cheating network_console network_ending network_proxy)
    cardpuzzle_script_test(${topic} apps/flip/remote/test_${topic}.py)
endforeach()
cardpuzzle_script_test(network_patience apps/flip/remote/test_network_patience.py ONCE)
if(TEST apps.network_patience)
    # It only waits, so it starts first.
    set_tests_properties(apps.network_patience PROPERTIES COST 1000)
endif()
