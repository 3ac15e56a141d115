outflank_test(trainer USES train)
