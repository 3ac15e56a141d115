outflank_test(review USES report SOURCES ../record/fixtures.c)
