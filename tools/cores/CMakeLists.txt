# The pool is compiled again with other names, so that the simulated machine can step in between.
add_library(simulated_pool OBJECT ${PROJECT_SOURCE_DIR}/src/search/pool.c)
target_link_libraries(simulated_pool PRIVATE outflank_settings)
foreach(name pool_share pool_lock pool_unlock pool_report)
  target_compile_definitions(simulated_pool PRIVATE ${name}=real_${name})
endforeach()

add_executable(simulate-cores machine.c main.c $<TARGET_OBJECTS:simulated_pool>)
target_compile_definitions(simulate-cores PRIVATE _GNU_SOURCE)
target_link_libraries(simulate-cores PRIVATE outflank_search outflank_record outflank_shipped)
