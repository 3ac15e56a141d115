outflank_layer(eval USES board SOURCES
  patterns.c
  weights.c
)
outflank_add_variants(outflank_eval VARIANTS ${OUTFLANK_STANDARD_VARIANTS} SOURCES standard/evaluator.c)
outflank_add_variants(outflank_eval VARIANTS ${OUTFLANK_GENERAL_VARIANTS} SOURCES general/evaluator.c)

# Apart from the rest, so that the trainer builds without any weights.
set(OUTFLANK_WEIGHTS ${PROJECT_SOURCE_DIR}/data/weights.bin CACHE FILEPATH "The weights to link in")
outflank_embed_weights(shipped ${OUTFLANK_WEIGHTS})
