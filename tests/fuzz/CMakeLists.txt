option(OUTFLANK_FUZZ "Link the fuzz targets with libFuzzer; see tests/fuzz/run.sh" OFF)
set(samples ${PROJECT_SOURCE_DIR}/tests/record/samples)
set(seeds ${CMAKE_CURRENT_SOURCE_DIR}/seeds)

# outflank_fuzzer(NAME LAYER...) builds fuzz_NAME.c.
function(outflank_fuzzer name)
  list(TRANSFORM ARGN PREPEND outflank_)
  add_executable(fuzz_${name} fuzz_${name}.c)
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(fuzz_${name} PRIVATE _GNU_SOURCE)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  if(OUTFLANK_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE replay.c)
  endif()
endfunction()

# outflank_fuzz_target(TARGET FUZZER PATTERN...) is that fuzzer, started from the files that match.
# It is a line of targets.txt for run.sh, and a test that replays those files.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/targets.txt "")
function(outflank_fuzz_target target fuzzer)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  file(APPEND ${CMAKE_CURRENT_BINARY_DIR}/targets.txt "${target} fuzz_${fuzzer}\n")
  file(COPY ${files} DESTINATION corpus/${target})
  add_test(NAME fuzz_${target} COMMAND fuzz_${fuzzer} ${files})
endfunction()

outflank_fuzzer(games record)
outflank_fuzzer(problems record)

outflank_fuzz_target(sgf games ${samples}/*.sgf ${seeds}/*.sgf)
outflank_fuzz_target(ggf games ${samples}/*.ggf ${seeds}/*.ggf)
outflank_fuzz_target(pgn games ${samples}/*.pgn ${seeds}/*.pgn)
outflank_fuzz_target(wthor games ${samples}/*.wtb)
outflank_fuzz_target(csv games ${samples}/*.csv)
outflank_fuzz_target(text games ${samples}/*.txt ${samples}/*.obf)
outflank_fuzz_target(obf problems ${samples}/*.obf ${seeds}/*.obf)
