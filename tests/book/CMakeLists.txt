outflank_test(values USES book)
outflank_test(merge USES book)
outflank_test(files USES book shipped)
outflank_test(growth USES book shipped THREADED)
