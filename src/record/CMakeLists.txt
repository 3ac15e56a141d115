outflank_layer(record USES board platform SOURCES
  characters.c
  lines.c
  notation.c
  obf.c
  position_text.c
  transcript.c
)
