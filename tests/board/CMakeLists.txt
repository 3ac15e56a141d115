outflank_test(position USES board)
outflank_variant_test(kernels USES board VARIANTS ${OUTFLANK_STANDARD_VARIANTS} ${OUTFLANK_GENERAL_VARIANTS})
outflank_variant_test(standard USES board VARIANTS ${OUTFLANK_STANDARD_VARIANTS})
