outflank_test(trainer USES train)
outflank_test(style USES train shipped)
