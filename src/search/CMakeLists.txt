outflank_layer(search USES eval SOURCES
  aspiration.c
  budget.c
  core_select.c
  deepening.c
  root.c
  searcher.c
  table.c
  team.c
)
set(per_variant alpha_beta.c core.c ordering.c probcut.c)
outflank_add_variants(outflank_search VARIANTS ${OUTFLANK_STANDARD_VARIANTS}
  SOURCES ${per_variant} standard/tail.c)
outflank_add_variants(outflank_search VARIANTS ${OUTFLANK_GENERAL_VARIANTS}
  SOURCES ${per_variant} general/tail.c)
