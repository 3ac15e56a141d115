outflank_layer(engine USES record SOURCES
  options.c
)
