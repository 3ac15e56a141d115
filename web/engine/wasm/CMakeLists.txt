# The program as WebAssembly. Everything is compiled once, with atomic instructions, and linked
# twice: `threads` where memory may be shared, and `single` where it may not.
cmake_minimum_required(VERSION 3.21)
project(OutflankWasm LANGUAGES C)

# Starting emcc takes longer than compiling most files, so its Clang is called with its flags.
function(ask_emscripten out tool)
  execute_process(COMMAND ${tool} ${ARGN}
    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(${out} ${answer} PARENT_SCOPE)
endfunction()
ask_emscripten(flags emcc --cflags -pthread)
ask_emscripten(folder em-config LLVM_ROOT)
ask_emscripten(version em-config CLANG_ADD_VERSION)
find_program(CLANG NAMES clang-${version} clang PATHS ${folder} NO_DEFAULT_PATH REQUIRED)
string(REPLACE <CMAKE_C_COMPILER> "${CLANG} ${flags}"
  CMAKE_C_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")

set(CMAKE_C_STANDARD 17)
set(OUTFLANK_LIBRARY OFF CACHE BOOL "")
set(root ${PROJECT_SOURCE_DIR}/../../..)
add_compile_options(-mnontrapping-fptoint -msign-ext)
add_subdirectory(${root} outflank)

# outflank_wasm(NAME THREAD_SOURCE LINK_OPTION...) makes NAME.wasm, and NAME.js that loads it.
function(outflank_wasm name thread_source)
  add_executable(${name} main.c ${root}/src/platform/${thread_source})
  target_compile_definitions(${name} PRIVATE _GNU_SOURCE)
  target_link_libraries(${name} PRIVATE outflank_cli nodefs.js)
  target_link_options(${name} PRIVATE ${ARGN}
    --js-library=${PROJECT_SOURCE_DIR}/imports.js --extern-post-js=${PROJECT_SOURCE_DIR}/expose.js
    -sMODULARIZE -sEXPORT_NAME=createOutflank -sENVIRONMENT=web,worker,node -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_main,_host_announce -sEXPORTED_RUNTIME_METHODS=FS,callMain
    -sNODEJS_CATCH_EXIT=0 -sNODEJS_CATCH_REJECTION=0 -sWASM_BIGINT -Wl,--wrap=sbrk
    # ../src/program.js makes the memory, within these sizes.
    -sIMPORTED_MEMORY -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=2GB
    -sMEMORY_GROWTH_LINEAR_STEP=4MB -sTOTAL_STACK=4MB)
  set_target_properties(${name} PROPERTIES
    LINK_DEPENDS "${PROJECT_SOURCE_DIR}/imports.js;${PROJECT_SOURCE_DIR}/expose.js")
endfunction()

outflank_wasm(threads posix/thread.c -pthread -sPROXY_TO_PTHREAD -Wno-pthreads-mem-growth)
# Asyncify rewrites the functions that may have to wait, so that they can return and later resume.
outflank_wasm(single wasm/thread.c -sASYNCIFY -sASYNCIFY_IMPORTS=host_sleep
  -sASYNCIFY_STACK_SIZE=1048576)
