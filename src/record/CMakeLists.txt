outflank_layer(record USES board SOURCES
  notation.c
)
