outflank_test(json USES text)
