cardpuzzle_script_test(class apps/test_class.py)
cardpuzzle_script_test(class_readings apps/test_class_readings.py)

cardpuzzle_fuzz_target(class_listing LIBRARIES guerra_class)
