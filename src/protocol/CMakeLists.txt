outflank_layer(protocol USES engine SOURCES
  display.c
  gtp/gtp.c
  gtp/admin.c
  gtp/commands.c
  gtp/files.c
  gtp/game.c
  gtp/gogui.c
  gtp/search.c
  gtp/time.c
  inbox.c
  input.c
  nboard/nboard.c
  server.c
  session.c
  words.c
)
