outflank_layer(base SOURCES
  checksum_set.c
  error.c
  parse.c
  ranges.c
  text.c
  utf8.c
)
