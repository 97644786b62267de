cardpuzzle-profile 3 guerra
old-total 1 games won 8 .
old-total 2 games won 3 .
old-total 1 games lost 2 .
old-total 2 games lost 5 .
old-total 1 games drawn 1 .
old-total 2 helped_games won 1 .
old-total 2 helped_games drawn 2 .
game 1 10002562257092205617 15973507087104632483 open old 2 "" "José" "" guerra 3 unaided | Qd9d7c2t3p7t3c4dKcQc6c1d8t4c4t8c6p9t6t2d5d1cJt9pDd5tQp1t2c8p3d7dJd5pKtJp5cDt4pKd2pKp9c3tQtDc6d8d1pJc7pDp | Qd Qp 1 1 .
setting 1798613858000 name "José%20María" .
game 1798613858040 14968286878931634617 14968286878931634617 over lost 1 "" "José%20María" "" guerra 1 unaided | DcKd9pDt8d6p5pKt1d4dQd9t8t5tKc7t5c2p8c9c4t1c2t4p9dJt6cQcJc6d3d2dDp2c6t3c7pDdQtQp3t1tJdKp5d4c7c8p7d3p1pJp | Dc Jc Kd 6c 9p 6d Dt 3d 8d Dp 6p 2d 5p 6t Kt 3c 1d 7p 4d Dd Qd Qc 1 1 9t Qt 8t 5d 2p 4c 8c 7c 9c 8p 4t 7d 1c 3p 2t 2c .
setting 1798613858041 level 3 .
game 1798613858083 12355191617512572181 12355191617512572181 over won 3 "" "José%20María" "" guerra 2 helped | 3p9c8d5p8tDtDpJc8p4t7c5t3cDd9d3t6d2c7t1t8cJd4d6t9p5c2t5d7dKt3d1cKc1dKdQd4cKpQt2p2d6p9t1pJt4pQc7pJpDcQp6c | 3p 2t 9c 7d 8d Kt 5p 3d 8t Kc Dt 1c Dp Kd Jc Qd 8p 5d 4t Kp 7c Qt 5t 4c 3c 2p Dd 6p 9d 9t 1 2 3t 7p 6d Jp Jd Dc 4d Qp 6t 6c .
