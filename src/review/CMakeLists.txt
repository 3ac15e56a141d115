outflank_layer(review USES book search SOURCES
  effort.c
  findings.c
  review.c
  scorer.c
)
