# outflank_embed_weights(LAYER FILE...) makes a layer that implements eval/shipped.h with the files.
function(outflank_embed_weights layer)
  set(includes)
  foreach(weights ${ARGN})
    file(STRINGS ${weights} magic LIMIT_INPUT 16)
    if(NOT magic STREQUAL "Outflank weights")
      message(FATAL_ERROR "${weights} is not a weights file")
    endif()
    string(APPEND includes " \".incbin \\\"${weights}\\\"\\n\"")
  endforeach()

  if(OUTFLANK_ISO_ONLY)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${layer}_rows.c)
    add_executable(embed_weights ${PROJECT_SOURCE_DIR}/tools/embed_weights.c)
    target_link_libraries(embed_weights PRIVATE outflank_settings)
    add_custom_command(OUTPUT ${source}
      COMMAND embed_weights ${source} ${ARGN} DEPENDS embed_weights ${ARGN} VERBATIM)
    # Newer compilers warn of strings that leave no room for a NUL, which is the point of these.
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU,Clang>:-w>)
  else()
    set(source shipped_bytes.c)
    file(CONFIGURE OUTPUT shipped_files.h CONTENT "#define INCLUDE_SHIPPED_FILES@includes@\n" @ONLY)
    set_source_files_properties(${source} PROPERTIES
      INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR} OBJECT_DEPENDS "${ARGN}")
  endif()
  outflank_layer(${layer} USES eval SOURCES shipped.c ${source})
endfunction()
