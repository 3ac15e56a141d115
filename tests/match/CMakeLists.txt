outflank_test(openings USES match)
outflank_test(ratings USES match)
outflank_test(results USES match)
outflank_test(shell_words USES match)
outflank_test(statistics USES match)
outflank_test(stopwatch USES match)

add_executable(mock_engine mock_engine.c)
target_link_libraries(mock_engine PRIVATE outflank_match outflank_engine)

# These start processes, which ISO C cannot.
if(NOT OUTFLANK_ISO_ONLY)
  foreach(name long_runs outputs referee tournaments)
    outflank_test(${name} USES cli SOURCES harness.c THREADED)
    target_compile_definitions(match_${name} PRIVATE MOCK_ENGINE="$<TARGET_FILE:mock_engine>")
    add_dependencies(match_${name} mock_engine outflank)
  endforeach()
endif()
