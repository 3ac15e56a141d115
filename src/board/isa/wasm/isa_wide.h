/* isa_wide.h - boards of several words have no kernels of their own for WebAssembly. */
#include "board/isa/portable/isa_wide.h"
