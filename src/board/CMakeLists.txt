outflank_layer(board USES platform SOURCES
  position.c
  rules.c
  standard/tables.c
)
