outflank_layer(match USES engine SOURCES
  link.c
  opening.c
  opening_list.c
  outcome.c
  player.c
  player_gtp.c
  player_nboard.c
  referee.c
  results_read.c
  results_write.c
  runner.c
  settings.c
  shell_words.c
  statistics.c
  summary.c
  tally.c
)
