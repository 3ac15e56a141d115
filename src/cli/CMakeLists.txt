outflank_layer(cli USES protocol match review SOURCES
  batch.c
  bench.c
  cli.c
  convert.c
  games.c
  invocation.c
  match.c
  match_play.c
  match_report.c
  perft.c
  play.c
  play_person.c
  review.c
  serve.c
  solve.c
)

add_executable(outflank main.c)
target_link_libraries(outflank PRIVATE outflank_cli)
