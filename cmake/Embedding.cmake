# outflank_embed(OUT FUNCTION MAGIC FILE...) sets OUT to a source that defines
# `const void *FUNCTION(size_t *length)`, which returns the files end to end. Each must start with
# the words MAGIC. A folder may call it once.
function(outflank_embed out function magic)
  set(includes)
  foreach(path ${ARGN})
    file(STRINGS ${path} start LIMIT_INPUT 16)
    if(NOT start STREQUAL magic)
      message(FATAL_ERROR "${path} does not start with '${magic}'")
    endif()
    string(APPEND includes " \".incbin \\\"${path}\\\"\\n\"")
  endforeach()

  if(EMSCRIPTEN)
    set(source ${PROJECT_SOURCE_DIR}/src/eval/shipped_none.c)
  elseif(OUTFLANK_ISO_ONLY)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/shipped_rows.c)
    if(NOT TARGET embed_weights)
      add_executable(embed_weights ${PROJECT_SOURCE_DIR}/tools/embed_weights.c)
      target_link_libraries(embed_weights PRIVATE outflank_settings)
    endif()
    add_custom_command(OUTPUT ${source}
      COMMAND embed_weights ${source} ${ARGN} DEPENDS embed_weights ${ARGN} VERBATIM)
    # Newer compilers warn of strings that leave no room for a NUL, which is the point of these.
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU,Clang>:-w>)
  else()
    set(source ${PROJECT_SOURCE_DIR}/src/eval/shipped_bytes.c)
    file(CONFIGURE OUTPUT shipped_files.h CONTENT "#define INCLUDE_SHIPPED_FILES@includes@\n" @ONLY)
    # Link-time optimisation might part the labels from the code that uses them.
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS -fno-lto
      INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR} OBJECT_DEPENDS "${ARGN}")
  endif()
  # Each source names the function of the weights.
  set_source_files_properties(${source} PROPERTIES
    COMPILE_DEFINITIONS weights_shipped_bytes=${function})
  set(${out} ${source} PARENT_SCOPE)
endfunction()

# outflank_embed_weights(LAYER FILE...) makes a layer that implements eval/shipped.h with the files.
function(outflank_embed_weights layer)
  outflank_embed(source weights_shipped_bytes "Outflank weights" ${ARGN})
  outflank_layer(${layer} USES eval SOURCES shipped.c ${source})
endfunction()
