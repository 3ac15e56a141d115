outflank_test(choice USES engine)
outflank_test(library USES engine THREADED)
