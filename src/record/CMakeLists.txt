outflank_layer(record USES board platform SOURCES
  characters.c
  ggf.c
  lines.c
  notation.c
  obf.c
  outcome.c
  position_text.c
  properties.c
  record.c
  transcript.c
)
