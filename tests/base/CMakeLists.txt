outflank_test(logarithm USES base)
outflank_test(parse USES base)
