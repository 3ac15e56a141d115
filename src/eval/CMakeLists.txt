outflank_layer(eval USES board platform SOURCES
  network_copy.c
  patterns.c
  shapes.c
  weights.c
  weights_file.c
  weights_v1.c
)
outflank_add_variants(outflank_eval VARIANTS ${OUTFLANK_STANDARD_VARIANTS} SOURCES standard/evaluator.c)
outflank_add_variants(outflank_eval VARIANTS ${OUTFLANK_GENERAL_VARIANTS} SOURCES general/evaluator.c)

# Apart from the rest, so that the trainer builds without any weights.
set(OUTFLANK_WEIGHTS "" CACHE FILEPATH "A file of weights to link in, over the shipped ones")
option(OUTFLANK_OTHER_NETWORKS "Link in the networks for other boards and rules" ON)
set(files weights.bin calibration.bin margins.bin forecasts.bin)
if(OUTFLANK_OTHER_NETWORKS)
  list(APPEND files 6x6.bin 10x10.bin anti.bin simple.bin)
endif()
list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/data/)
list(APPEND files ${OUTFLANK_WEIGHTS})
list(REMOVE_DUPLICATES files)
outflank_embed_weights(shipped ${files})
