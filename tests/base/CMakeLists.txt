outflank_test(parse USES base)
