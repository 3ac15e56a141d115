outflank_test(games USES cli SOURCES run.c)
outflank_test(play USES cli SOURCES run.c)
outflank_test(solve USES cli SOURCES run.c THREADED)
outflank_test(usage USES cli SOURCES run.c)
