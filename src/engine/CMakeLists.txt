outflank_layer(engine USES game record search shipped SOURCES
  analysis.c
  choice.c
  clocks.c
  engine.c
  files.c
  moves.c
  options.c
  records.c
  skill.c
  views.c
)
