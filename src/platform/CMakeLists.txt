outflank_layer(platform USES base SOURCES
  cpu.c
  posix/console.c
  posix/cpu_count.c
  posix/file.c
  posix/memory.c
  posix/thread.c
  posix/time.c
)
target_compile_definitions(outflank_platform PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
