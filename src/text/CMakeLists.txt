outflank_layer(text USES platform SOURCES
  characters.c
  fields.c
  json.c
  lines.c
)
