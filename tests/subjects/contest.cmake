cardpuzzle_unit_test(rating SOURCES unit/contest/test_rating.c)
cardpuzzle_unit_test(contest SOURCES unit/contest/test_contest.c)
