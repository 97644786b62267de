cardpuzzle_script_test(class apps/python/test_class.py)
cardpuzzle_script_test(class_hosted apps/python/test_class_hosted.py)
cardpuzzle_script_test(class_intake apps/python/test_class_intake.py)
