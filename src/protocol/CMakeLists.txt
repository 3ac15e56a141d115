outflank_layer(protocol USES engine SOURCES
  display.c
  gtp.c
  gtp_admin.c
  gtp_commands.c
  gtp_files.c
  gtp_game.c
  gtp_gogui.c
  gtp_search.c
  gtp_time.c
  inbox.c
  input.c
  nboard.c
  server.c
  session.c
  words.c
)
