target_sources(cardpuzzle_objects PRIVATE
    games.c margin.c referee.c schedule.c scoreboard.c standings.c)
