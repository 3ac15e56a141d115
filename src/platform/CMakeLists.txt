# Each back end has a folder, with a file of the same name for each header that needs the system.
set(sources charset.c console.c cpu_count.c disk.c file.c memory.c process.c thread.c time.c)
if(OUTFLANK_PLATFORM STREQUAL "posix")
  list(APPEND sources cgroup.c)
  set(definitions _GNU_SOURCE _DARWIN_C_SOURCE)
elseif(OUTFLANK_PLATFORM STREQUAL "win32")
  list(APPEND sources command_line.c system.c)
endif()
list(TRANSFORM sources PREPEND ${OUTFLANK_PLATFORM}/)

outflank_layer(platform USES base SOURCES contents.c cpu.c job_pool.c output.c ${sources})
target_compile_definitions(outflank_platform PRIVATE ${definitions})
