outflank_test(json USES base)
outflank_test(parse USES base)
