outflank_layer(cli USES protocol match SOURCES
  batch.c
  bench.c
  cli.c
  invocation.c
  match.c
  match_play.c
  match_report.c
  perft.c
  play.c
  play_person.c
  serve.c
  solve.c
)

add_executable(outflank main.c)
target_link_libraries(outflank PRIVATE outflank_cli)
