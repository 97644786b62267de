cardpuzzle_script_test(class apps/python/test_class.py)
cardpuzzle_script_test(class_readings apps/python/test_class_readings.py)
