outflank_test(back_end USES platform THREADED)
outflank_test(job_pool USES platform THREADED)

if(OUTFLANK_PLATFORM STREQUAL "posix")
  outflank_test(cgroup USES platform)
  outflank_test(command_line USES base SOURCES ${PROJECT_SOURCE_DIR}/src/platform/win32/command_line.c)
  outflank_test(output USES platform THREADED)
  outflank_test(process USES platform)
endif()
