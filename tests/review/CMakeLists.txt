outflank_test(findings USES review)
outflank_test(scores USES engine THREADED)
outflank_test(command USES cli SOURCES ../cli/run.c THREADED)

# The example sees only what an embedder does, unless the library itself is not being built.
add_executable(review_example ${PROJECT_SOURCE_DIR}/examples/review_game/review_game.c)
target_link_libraries(review_example PRIVATE
  $<IF:$<TARGET_EXISTS:outflank_static>,outflank_static,outflank_engine>)
add_test(NAME review_example COMMAND review_example ${CMAKE_CURRENT_SOURCE_DIR}/wipe-out.txt 4)
set_tests_properties(review_example PROPERTIES PASS_REGULAR_EXPRESSION
  "\n8\\. [A-H][1-8] loses [0-9.]+; [A-H][1-8] is better.*In 9 moves, Black lost")
