cardpuzzle_unit_test(terminal_text SOURCES unit/terminal/test_text.c LIBRARIES cardpuzzle_terminal)
cardpuzzle_script_test(terminal apps/test_terminal.py)
