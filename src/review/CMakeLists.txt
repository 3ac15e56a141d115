outflank_layer(review USES search SOURCES
  effort.c
  findings.c
  review.c
  scorer.c
)
