cardpuzzle_unit_test(rating SOURCES unit/rating/test_rating.c)
