cardpuzzle_script_test(sandbox apps/python/test_sandbox.py ONCE)
cardpuzzle_script_test(players apps/python/test_players.py ONCE)
cardpuzzle_script_test(tournament apps/guerra/tournament/test_tournament.py)
cardpuzzle_script_test(tournament_bots apps/guerra/tournament/test_tournament_bots.py)
cardpuzzle_script_test(tournament_results apps/guerra/tournament/test_tournament_results.py)
cardpuzzle_script_test(tournament_habits apps/guerra/tournament/test_tournament_habits.py ONCE)

add_executable(starter_bot ${PROJECT_SOURCE_DIR}/docs/examples/bots/starter.c)

cardpuzzle_fuzz_target(bot_replies LIBRARIES guerra_tournament)
cardpuzzle_fuzz_target(tournament_results LIBRARIES guerra_tournament)

cardpuzzle_bench_program(guerra_bare_loop SOURCES bench/guerra_bare_loop.c)
cardpuzzle_bench_program(pipe_exchange SOURCES bench/pipe_exchange.c)
