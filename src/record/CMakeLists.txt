outflank_layer(record USES board platform SOURCES
  characters.c
  ggf.c
  lines.c
  notation.c
  obf.c
  position_text.c
  properties.c
  record.c
  result.c
  transcript.c
)
