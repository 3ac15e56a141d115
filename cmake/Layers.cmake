# What every target of the project is compiled with.
add_library(outflank_settings INTERFACE)
target_include_directories(outflank_settings INTERFACE
  ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(outflank_settings INTERFACE OUTFLANK_VERSION="${PROJECT_VERSION}")

find_package(Threads REQUIRED)
target_link_libraries(outflank_settings INTERFACE Threads::Threads)
if(UNIX)
  target_link_libraries(outflank_settings INTERFACE m)
endif()

if(OUTFLANK_STRICT)
  target_compile_options(outflank_settings INTERFACE
    -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla -Wdouble-promotion)
endif()

# outflank_layer(NAME [USES LAYER...] SOURCES FILE...) makes the library outflank_NAME.
function(outflank_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;SOURCES")
  list(TRANSFORM layer_USES PREPEND outflank_)
  add_library(outflank_${name} STATIC ${layer_SOURCES})
  target_link_libraries(outflank_${name} PUBLIC outflank_settings ${layer_USES})
endfunction()
