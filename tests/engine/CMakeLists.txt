foreach(name choice database practice search tree weights)
  outflank_test(${name} USES engine)
endforeach()
foreach(name book collections library)
  outflank_test(${name} USES engine THREADED)
endforeach()

# Measures the levels for docs/playing.md.
add_executable(skill-loss ${PROJECT_SOURCE_DIR}/tools/skill_loss.c)
target_link_libraries(skill-loss PRIVATE outflank_engine)
