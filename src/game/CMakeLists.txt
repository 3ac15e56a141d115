outflank_layer(game USES board text SOURCES
  clock.c
  containment.c
  game.c
  notes.c
  start.c
  timing.c
  tree.c
)
