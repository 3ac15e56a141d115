outflank_layer(base SOURCES
  error.c
  json.c
  parse.c
  text.c
  utf8.c
)
