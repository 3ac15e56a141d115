outflank_layer(cli USES engine SOURCES
  cli.c
  invocation.c
  serve.c
)

add_executable(outflank main.c)
target_link_libraries(outflank PRIVATE outflank_cli)
