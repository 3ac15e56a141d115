outflank_layer(game USES board SOURCES
  clock.c
  game.c
)
