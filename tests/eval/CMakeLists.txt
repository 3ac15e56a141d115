outflank_test(network USES search shipped)
outflank_variant_test(view USES eval VARIANTS ${OUTFLANK_GENERAL_VARIANTS})
