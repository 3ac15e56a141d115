outflank_test(trainer USES train)
outflank_test(trainer_files USES train)
outflank_test(style USES train)
outflank_test(stored_files USES train)

if(TARGET yardstick)
  outflank_test(yardstick USES train)
  target_compile_definitions(train_yardstick PRIVATE
    YARDSTICK="$<TARGET_FILE:yardstick>" ENGINE="$<TARGET_FILE:outflank>")
  add_dependencies(train_yardstick yardstick outflank)
endif()
