outflank_layer(review USES record search SOURCES
  findings.c
  review.c
)
