outflank_test(review USES review shipped SOURCES ../record/fixtures.c)
