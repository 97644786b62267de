cardpuzzle_unit_test(rating SOURCES unit/contest/test_rating.c)
cardpuzzle_unit_test(contest SOURCES unit/contest/test_contest.c)

cardpuzzle_example(contest "^highest 64.3%\nrandom 50.8%\nlowest 34.9%\n$")
