outflank_test(trainer USES train)
outflank_test(trainer_files USES train)
outflank_test(style USES train)
outflank_test(stored_files USES train)
