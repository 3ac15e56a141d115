# One search, compiled several times. A variant is a game (standard 8x8, or general), which picks
# the folders of board_kernels.h and evaluator.h, and for 8x8 an instruction set, which picks those
# of isa_kernels.h and isa_network.h. So no source file tests an instruction-set macro.

# outflank_define_variant(NAME GAME standard|general [BOARD_ISA DIR] [EVAL_ISA DIR] [FLAGS FLAG...])
function(outflank_define_variant name)
  cmake_parse_arguments(PARSE_ARGV 1 variant "" "GAME;BOARD_ISA;EVAL_ISA" "FLAGS")
  set(src ${PROJECT_SOURCE_DIR}/src)
  add_library(variant_${name} INTERFACE)
  target_link_libraries(variant_${name} INTERFACE outflank_settings)
  target_compile_definitions(variant_${name} INTERFACE VARIANT_PREFIX=${name})
  target_compile_options(variant_${name} INTERFACE ${variant_FLAGS})
  target_include_directories(variant_${name} INTERFACE
    ${src}/board/${variant_GAME} ${src}/eval/${variant_GAME} ${src}/search/${variant_GAME})
  if(variant_BOARD_ISA)
    target_include_directories(variant_${name} INTERFACE
      ${src}/board/isa/${variant_BOARD_ISA} ${src}/eval/isa/${variant_EVAL_ISA})
  endif()
  set(list OUTFLANK_${variant_GAME}_VARIANTS)
  string(TOUPPER ${list} list)
  set(${list} ${${list}} ${name} PARENT_SCOPE)
endfunction()

outflank_define_variant(portable GAME standard BOARD_ISA portable EVAL_ISA portable)

if(NOT OUTFLANK_ISO_ONLY AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    set(avx2_flags -mavx2 -mfma -mbmi -mbmi2 -mlzcnt -mpopcnt)
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
      # GCC cannot align the Windows stack for the vectors that it spills.
      list(APPEND avx2_flags -Wa,-muse-unaligned-vector-move)
    endif()
    outflank_define_variant(avx2 GAME standard BOARD_ISA avx2 EVAL_ISA avx2 FLAGS ${avx2_flags})
    outflank_define_variant(avx512 GAME standard BOARD_ISA avx512 EVAL_ISA avx512
      FLAGS ${avx2_flags} -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl
        -mavx512vbmi -mavx512vbmi2 -mavx512vpopcntdq)
    target_compile_definitions(outflank_settings INTERFACE OUTFLANK_HAS_X86_VARIANTS)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
    outflank_define_variant(neon GAME standard BOARD_ISA portable EVAL_ISA neon)
    target_compile_definitions(outflank_settings INTERFACE OUTFLANK_HAS_NEON_VARIANT)
  endif()
endif()

foreach(words 1 2 9)
  outflank_define_variant(general${words} GAME general FLAGS -DVARIANT_WORDS=${words})
endforeach()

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
