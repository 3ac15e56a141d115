outflank_layer(text USES platform SOURCES
  characters.c
  fields.c
  json.c
  json_reader.c
  lines.c
  names.c
)
