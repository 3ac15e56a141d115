# One search, compiled several times. A variant is a kind of board, which picks the folders of
# board_kernels.h, evaluator.h and endgame.h, and an instruction set, which picks those of the isa_
# headers. So no source file tests an instruction-set macro.

# outflank_define_variant(NAME standard|small|wide ISA [FLAG...])
macro(outflank_define_variant name board isa)
  add_library(variant_${name} INTERFACE)
  target_link_libraries(variant_${name} INTERFACE outflank_settings)
  target_compile_definitions(variant_${name} INTERFACE VARIANT_PREFIX=${name})
  target_compile_options(variant_${name} INTERFACE ${ARGN})
  string(REGEX REPLACE "small|wide" general variant_evaluator ${board})
  set(variant_folders board/${board} eval/${variant_evaluator} search/${board}
    board/isa/${isa} eval/isa/${isa})
  list(TRANSFORM variant_folders PREPEND ${PROJECT_SOURCE_DIR}/src/)
  target_include_directories(variant_${name} INTERFACE ${variant_folders})
  string(TOUPPER OUTFLANK_${board}_VARIANTS variant_list)
  list(APPEND ${variant_list} ${name})
endmacro()

# outflank_define_variants(ISA [FLAG...]) defines those for every kind of board.
macro(outflank_define_variants isa)
  outflank_define_variant(${isa} standard ${isa} ${ARGN})
  outflank_define_variant(small_${isa} small ${isa} ${ARGN})
  # GCC would pack a board's words into a vector through memory, which stalls.
  foreach(words 2 4 9)
    outflank_define_variant(wide${words}_${isa} wide ${isa}
      ${ARGN} -DVARIANT_WORDS=${words} $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  endforeach()
endmacro()

# A browser takes or refuses a module whole, so portable variants would only add to the download.
# Left to itself, Clang would pack ordinary words into vector operations that processors lack.
if(EMSCRIPTEN)
  outflank_define_variants(wasm -msimd128 -fno-slp-vectorize)
  target_compile_definitions(outflank_settings INTERFACE OUTFLANK_HAS_WASM_VARIANT)
else()
  outflank_define_variants(portable)
endif()

if(NOT OUTFLANK_ISO_ONLY AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    set(avx2_flags -mavx2 -mfma -mbmi -mbmi2 -mlzcnt -mpopcnt)
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
      # GCC cannot align the Windows stack for the vectors that it spills.
      list(APPEND avx2_flags -Wa,-muse-unaligned-vector-move)
    endif()
    outflank_define_variants(avx2 ${avx2_flags})
    outflank_define_variant(avx512 standard avx512
      ${avx2_flags} -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl
        -mavx512vbmi -mavx512vbmi2 -mavx512vpopcntdq)
    target_compile_definitions(outflank_settings INTERFACE OUTFLANK_HAS_X86_VARIANTS)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
    outflank_define_variants(neon)
    target_compile_definitions(outflank_settings INTERFACE OUTFLANK_HAS_NEON_VARIANT)
  endif()
endif()

set(OUTFLANK_GENERAL_VARIANTS ${OUTFLANK_SMALL_VARIANTS} ${OUTFLANK_WIDE_VARIANTS})

# outflank_add_variants(LIBRARY VARIANTS NAME... SOURCES FILE...) compiles the files once for each
# variant, into LIBRARY.
function(outflank_add_variants library)
  cmake_parse_arguments(PARSE_ARGV 1 add "" "" "VARIANTS;SOURCES")
  foreach(variant ${add_VARIANTS})
    add_library(${library}_${variant} OBJECT ${add_SOURCES})
    target_link_libraries(${library}_${variant} PRIVATE variant_${variant})
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${library}_${variant}>)
  endforeach()
endfunction()
