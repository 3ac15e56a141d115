add_executable(time-doors doors.c features.c inputs.c main.c)
target_compile_definitions(time-doors PRIVATE
  _POSIX_C_SOURCE=200809L OUTFLANK_PROGRAM="$<TARGET_FILE:outflank>")
target_link_libraries(time-doors PRIVATE outflank_engine)
add_dependencies(time-doors outflank)
