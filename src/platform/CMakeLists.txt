# Each back end has a folder, with a file of the same name for each header that needs the system.
set(sources charset.c console.c cpu_count.c disk.c file.c memory.c once.c process.c thread.c
  time.c)
if(OUTFLANK_PLATFORM STREQUAL "posix")
  list(APPEND sources cgroup.c)
  set(definitions _GNU_SOURCE _DARWIN_C_SOURCE)
elseif(OUTFLANK_PLATFORM STREQUAL "win32")
  list(APPEND sources command_line.c system.c)
endif()
list(TRANSFORM sources PREPEND ${OUTFLANK_PLATFORM}/)

if(EMSCRIPTEN)
  # It has much of POSIX. Each module links its own thread.c; see web/engine/wasm/.
  list(FILTER sources EXCLUDE REGEX "cgroup|console|cpu_count|memory|process|thread")
  list(APPEND sources iso/process.c wasm/asset.c wasm/console.c wasm/host.c wasm/memory.c)
else()
  list(APPEND sources iso/asset.c)
endif()

outflank_layer(platform USES base SOURCES contents.c cpu.c job_pool.c output.c ${sources})
target_include_directories(outflank_platform PUBLIC ${OUTFLANK_PLATFORM}) # For once_type.h.
target_compile_definitions(outflank_platform PRIVATE ${definitions})
