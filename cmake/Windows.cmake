# What MinGW-w64 needs to behave as the other platforms do.

# Windows 7 or later, and a printf() that follows the standard.
target_compile_definitions(outflank_settings INTERFACE _WIN32_WINNT=0x0601 __USE_MINGW_ANSI_STDIO=1)

# The main thread searches too. No DLL of the compiler's has to travel with a program.
target_link_options(outflank_settings INTERFACE LINKER:--stack,8388608 -static)

# Its isnan() and the like convert to float in a branch that a double never takes, and its GCC
# checks formats against the printf() that was replaced. Other platforms keep both warnings.
target_compile_options(outflank_settings INTERFACE -Wno-float-conversion -Wno-format)

include(CheckSymbolExists)
check_symbol_exists(timespec_get time.h OUTFLANK_HAS_TIMESPEC_GET)
if(NOT OUTFLANK_HAS_TIMESPEC_GET)
  target_compile_options(outflank_settings INTERFACE
    $<$<COMPILE_LANGUAGE:C>:-include${PROJECT_SOURCE_DIR}/src/platform/win32/missing.h>)
endif()

# Gives a program the manifest that makes its arguments and file names UTF-8.
enable_language(RC)
function(outflank_use_utf8 program)
  target_sources(${program} PRIVATE ${PROJECT_SOURCE_DIR}/src/platform/win32/utf8.rc)
  target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/src/platform/win32)
endfunction()
