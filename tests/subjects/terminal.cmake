cardpuzzle_unit_test(terminal_text SOURCES unit/terminal/test_text.c LIBRARIES cardpuzzle_terminal)
cardpuzzle_script_test(terminal apps/common/terminal/test_terminal.py)
cardpuzzle_script_test(keys apps/common/terminal/test_keys.py)
cardpuzzle_fuzz_target(keys LIBRARIES cardpuzzle_terminal)
