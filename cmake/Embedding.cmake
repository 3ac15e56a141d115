# outflank_embed_weights(LAYER FILE) makes a layer that implements eval/shipped.h with FILE.
function(outflank_embed_weights layer weights)
  if(OUTFLANK_ISO_ONLY)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${layer}_rows.c)
    add_executable(embed_weights ${PROJECT_SOURCE_DIR}/tools/embed_weights.c)
    target_link_libraries(embed_weights PRIVATE outflank_settings)
    add_custom_command(OUTPUT ${source}
      COMMAND embed_weights ${weights} ${source} DEPENDS embed_weights ${weights} VERBATIM)
    # Newer compilers warn of strings that leave no room for a NUL, which is the point of these.
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU,Clang>:-w>)
  else()
    set(source ${PROJECT_SOURCE_DIR}/src/eval/shipped.c)
    set_source_files_properties(${source} PROPERTIES
      COMPILE_DEFINITIONS OUTFLANK_WEIGHTS_FILE="${weights}" OBJECT_DEPENDS ${weights})
  endif()
  outflank_layer(${layer} USES eval SOURCES ${source})
endfunction()
