# outflank/outflank.h here is the header of release 0.1.0. Never change it.
if(TARGET outflank_shared AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  outflank_test(client USES shared)
  target_include_directories(released_client BEFORE PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(released_client PRIVATE
    LIBRARY_NAME="$<TARGET_SONAME_FILE_NAME:outflank_shared>")
endif()
