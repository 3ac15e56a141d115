# What every target of the project is compiled with.
add_library(outflank_settings INTERFACE)
target_include_directories(outflank_settings INTERFACE
  ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
math(EXPR version_number
  "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
target_compile_definitions(outflank_settings INTERFACE
  OUTFLANK_VERSION="${PROJECT_VERSION}" OUTFLANK_BUILD_VERSION=${version_number})

if(WIN32)
  set(OUTFLANK_SYSTEM_LIBRARIES ntdll)
elseif(EMSCRIPTEN)
  set(OUTFLANK_SYSTEM_LIBRARIES)
else()
  find_package(Threads REQUIRED)
  set(OUTFLANK_SYSTEM_LIBRARIES Threads::Threads m)
endif()
if(APPLE)
  list(APPEND OUTFLANK_SYSTEM_LIBRARIES iconv)
endif()
target_link_libraries(outflank_settings INTERFACE ${OUTFLANK_SYSTEM_LIBRARIES})

# The programs and the shared library use the same objects. Nobody may replace a function in them,
# so the compiler is as free to inline as it would be in a program.
if(OUTFLANK_LIBRARY)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  if(NOT WIN32 AND NOT APPLE)
    target_compile_options(outflank_settings INTERFACE -fno-semantic-interposition)
  endif()
endif()

# A project that fetches this one may have no build type, and nobody wants an unoptimised search.
target_compile_options(outflank_settings INTERFACE $<$<CONFIG:>:-O2>)

if(OUTFLANK_STRICT)
  target_compile_options(outflank_settings INTERFACE
    -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla -Wdouble-promotion)
  # Enums are how this code names its integer constants, and newer Clangs warn of arithmetic on them.
  target_compile_options(outflank_settings INTERFACE
    "$<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-enum-conversion>")
endif()

# outflank_layer(NAME [USES LAYER...] SOURCES FILE...) makes the library outflank_NAME.
function(outflank_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;SOURCES")
  list(TRANSFORM layer_USES PREPEND outflank_)
  add_library(outflank_${name} STATIC ${layer_SOURCES})
  target_link_libraries(outflank_${name} PUBLIC outflank_settings ${layer_USES})
endfunction()
