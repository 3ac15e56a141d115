outflank_test(network USES search shipped)
outflank_variant_test(sight USES eval VARIANTS ${OUTFLANK_GENERAL_VARIANTS})
