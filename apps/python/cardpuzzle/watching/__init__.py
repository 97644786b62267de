"""Runs a student's game of Guerra, to check it and to find its computer player.

The player is never copied out of the game. The game itself plays in the tournament, one turn at a
time, with the tournament's cards slipped into its decks. In the order of the work:

source, rewriting   read the files, and put hooks into their loops
stage, stand_ins    run them in this process, with no screen, clock or real luck
robot, modes        type at the game until it plays, in each of its modes
iterators           show what the game would keep out of sight in an iterator
layout, following   find the hands, decks and scores among its variables, and read its moves
stepper, puppet     play the tournament's cards through the game's own turn
confirming          accept the puppet if it repeats the game, and look for luck and peeking
functions, answers  where there is no game to follow, try a function on its own
checks, examine     gather the findings; child runs that in a box, and bots loads the player later

Work is counted in steps and never in seconds, so the findings are the same on any machine.
"""
