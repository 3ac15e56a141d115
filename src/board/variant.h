/* variant.h - names the variant that a file is being compiled for; see cmake/Variants.cmake.
 *
 * A variant is a folder of kernels, which the build puts on the include path, and a prefix that
 * keeps its functions apart from those of the others.
 */
#ifndef OUTFLANK_BOARD_VARIANT_H
#define OUTFLANK_BOARD_VARIANT_H

#define VARIANT_PASTE(prefix, name) prefix##_##name
#define VARIANT_JOIN(prefix, name) VARIANT_PASTE(prefix, name)
#define VARIANT_NAME(name) VARIANT_JOIN(VARIANT_PREFIX, name)

#endif
