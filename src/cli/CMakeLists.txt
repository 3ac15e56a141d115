file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources main.c)
outflank_layer(cli USES protocol report match SOURCES ${sources})

add_executable(outflank main.c)
target_link_libraries(outflank PRIVATE outflank_cli)
