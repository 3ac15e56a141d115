outflank_layer(database USES game record SOURCES
  database.c
  folder.c
  index.c
  string_pool.c
)
