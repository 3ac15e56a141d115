outflank_embed(bytes book_shipped_bytes "Outflank book" ${PROJECT_SOURCE_DIR}/data/book.bin)
outflank_layer(book USES game record search SOURCES
  back_up.c
  book.c
  file.c
  formats/edax_reader.c
  formats/edax_scores.c
  formats/edax_writer.c
  formats/egaroucid.c
  formats/input.c
  formats/native.c
  grow.c
  key.c
  leaf.c
  learn.c
  merge.c
  moves.c
  names.c
  node.c
  plan.c
  reach.c
  repertoire.c
  shelf.c
  spread.c
  workers.c
  ${bytes}
)
