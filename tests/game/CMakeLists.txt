outflank_test(clock USES game)
outflank_test(game USES game)
