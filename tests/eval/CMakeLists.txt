outflank_test(network USES search shipped)
