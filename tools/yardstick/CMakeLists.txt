add_executable(yardstick compare.c gather.c judge.c main.c trials.c)
target_link_libraries(yardstick PRIVATE outflank_match outflank_train)
