outflank_layer(base SOURCES
  error.c
  parse.c
  text.c
  utf8.c
)
