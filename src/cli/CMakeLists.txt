outflank_layer(cli USES protocol report match SOURCES
  batch/answer.c
  batch/check.c
  batch/commands.c
  batch/task.c
  batch/task_queue.c
  bench.c
  book.c
  cli.c
  convert.c
  games.c
  invocation.c
  match/command.c
  match/flags.c
  match/messages.c
  match/play.c
  match/progress.c
  match/report.c
  match/saved_games.c
  opening/command.c
  opening/tables.c
  outputs.c
  perft.c
  play/coach.c
  play/command.c
  play/history.c
  play/opponent.c
  play/person.c
  play/screen.c
  play/source.c
  play/start.c
  puzzles.c
  review.c
  review_queue.c
  serve.c
  status_line.c
)

add_executable(outflank main.c)
target_link_libraries(outflank PRIVATE outflank_cli)
