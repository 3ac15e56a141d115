outflank_layer(eval USES board SOURCES
  patterns.c
  weights.c
)
outflank_add_variants(outflank_eval VARIANTS ${OUTFLANK_STANDARD_VARIANTS} SOURCES standard/evaluator.c)
outflank_add_variants(outflank_eval VARIANTS ${OUTFLANK_GENERAL_VARIANTS} SOURCES general/evaluator.c)

# Apart from the rest, so that the trainer builds without any weights.
set(OUTFLANK_WEIGHTS ${PROJECT_SOURCE_DIR}/data/weights.bin CACHE FILEPATH "The weights to link in")
outflank_layer(shipped USES eval SOURCES shipped.c)
set_source_files_properties(shipped.c PROPERTIES
  COMPILE_DEFINITIONS OUTFLANK_WEIGHTS_FILE="${OUTFLANK_WEIGHTS}"
  OBJECT_DEPENDS ${OUTFLANK_WEIGHTS})
