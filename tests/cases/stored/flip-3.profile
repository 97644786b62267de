cardpuzzle-profile 3 flip
old-grade 5 .
setting 0 dice 3 .
setting 0 coach 1 .
setting 0 level 6 .
setting 0 target 15 .
old-rungs 0 5 7 9 7 8 7 .
old-total 3 games won 4 .
old-total 6 games won 3 .
old-total 7 games won 4 .
old-total 1 games lost 3 .
old-total 1 games won 12 .
old-total 3 games lost 9 .
old-total 5 games lost 7 .
old-total 6 games lost 2 .
old-total 7 games lost 1 .
old-total 1 matches won 2 .
old-total 3 matches lost 1 .
old-total 5 matches lost 1 .
old-total 1 helped_games won 2 .
old-total 3 helped_games won 1 .
old-total 5 helped_games won 5 .
old-total 3 helped_games lost 1 .
old-total 5 helped_games lost 6 .
old-total 6 helped_games lost 1 .
old-total 1 helped_matches won 1 .
old-total 5 helped_matches lost 1 .
game 1 13311576670772690241 434373993047237973 open old 0 "" "Ana" "Luis" flip 3 unaided | 12/56/- turn=0 dice=2 target=20 score=0,0 wins=0,0 | .
game 2 7010861879097721549 2981316296806373506 open old 3 "" "José" "" flip 18446744073709551615 helped-before | 11156/45556/- turn=1 dice=5 target=50 score=17,6 wins=2,1 | t6 c- t6 c- f1 .
game 3 2969456907209027599 15735418080041852951 open old 6 "skill5" "José" "" flip 5 unaided | 244/455/- turn=0 dice=3 target=15 score=0,0 wins=0,0 | .
game 4 14377367436185551783 10101946198389737177 open old 7 "cmd:./my-bot%20--deep" "José" "cmd:./my-bot%20--deep" flip 1 unaided | 11346/34455/- turn=1 dice=5 target=50 score=0,0 wins=0,0 | .
setting 1798613858000 name "José%20María" .
game 1798613858002 306196543864382797 306196543864382797 over won 6 "skill5" "José%20María" "" flip 8145293102188380892 helped | 6/5/- turn=0 dice=5 target=1 score=0,0 wins=0,0 | t5 c- .
game 1798613858004 13833992876938020227 13833992876938020227 left playing 6 "skill8" "José%20María" "" flip 5 unaided | 24445/33455/- turn=0 dice=5 target=50 score=0,0 wins=0,0 | t5 c- t5 .
game 1798613858008 13833992876938020227 5832505058681640618 open playing 6 "skill8" "José%20María" "" flip 5 helped | 24445/33455/- turn=0 dice=5 target=50 score=0,0 wins=0,0 | t4 c- t4 c- .
puzzle 1798613858009 266'/1366/556 lost .
