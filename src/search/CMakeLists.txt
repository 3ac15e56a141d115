outflank_layer(search USES eval SOURCES
  aspiration.c
  budget.c
  core_select.c
  deepening.c
  pool.c
  root.c
  searcher.c
  separation.c
  table.c
)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  # GCC would pack a board's two words into a vector and take it apart again, which costs a tenth
  # of a solve. Scheduling before register allocation gains a little more.
  set_source_files_properties(bitboard/endgame.c PROPERTIES
    COMPILE_OPTIONS "-fno-tree-slp-vectorize;-fschedule-insns;-fsched-pressure")
  set_source_files_properties(standard/sketch.c PROPERTIES
    COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure")
endif()
set(per_variant alpha_beta.c core.c frontier.c ordering.c probcut.c wipe_out.c)
outflank_add_variants(outflank_search VARIANTS ${OUTFLANK_STANDARD_VARIANTS}
  SOURCES ${per_variant} standard/forecast.c standard/look_ahead.c standard/rout.c standard/sketch.c
    bitboard/endgame.c)
outflank_add_variants(outflank_search VARIANTS ${OUTFLANK_SMALL_VARIANTS}
  SOURCES ${per_variant} bitboard/endgame.c)
outflank_add_variants(outflank_search VARIANTS ${OUTFLANK_WIDE_VARIANTS}
  SOURCES ${per_variant} wide/endgame.c)
