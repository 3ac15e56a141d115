outflank_layer(text USES platform SOURCES
  characters.c
  encoding.c
  flags.c
  json.c
  json_reader.c
  lines.c
  names.c
  raw_lines.c
)
