# liboutflank: the engine and the layers under it, static and shared.
#
# Both are made from one object file, into which the layers are linked and in which every name but
# the public ones is then made local. So not even the static library can clash with its user's names.
set(object ${PROJECT_BINARY_DIR}/liboutflank${CMAKE_C_OUTPUT_EXTENSION})

set(archives)
foreach(layer review database book shipped search eval record game board text platform base)
  list(APPEND archives outflank_${layer})
endforeach()
list(TRANSFORM archives REPLACE "(.+)" "$<TARGET_FILE:\\1>" OUTPUT_VARIABLE archive_files)

# The flags may choose the target machine. A sanitizer's would link its run-time library in.
separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
list(FILTER flags EXCLUDE REGEX "^(-fsanitize|--coverage|-fprofile)")
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND flags -flinker-output=nolto-rel)
endif()

set(hide_private_names)
if(APPLE)
  list(APPEND flags "-Wl,-exported_symbol,_outflank_*")
else()
  set(hide_private_names COMMAND ${CMAKE_OBJCOPY} --wildcard "--keep-global-symbol=outflank_*" ${object})
endif()

add_custom_command(OUTPUT ${object}
  COMMAND ${CMAKE_C_COMPILER} ${flags} -r -nostdlib -o ${object}
          $<TARGET_OBJECTS:outflank_engine> ${archive_files}
  ${hide_private_names}
  DEPENDS outflank_engine ${archives}
  COMMENT "Joining the layers of liboutflank"
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(outflank_object DEPENDS ${object})

foreach(kind static shared)
  string(TOUPPER ${kind} type)
  add_library(outflank_${kind} ${type} ${object})
  add_library(Outflank::${kind} ALIAS outflank_${kind})
  add_dependencies(outflank_${kind} outflank_object)
  target_include_directories(outflank_${kind} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(outflank_${kind} PRIVATE ${OUTFLANK_SYSTEM_LIBRARIES})
  set_target_properties(outflank_${kind} PROPERTIES
    OUTPUT_NAME outflank EXPORT_NAME ${kind} LINKER_LANGUAGE C)
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(outflank_${kind} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()

# Until 1.0 a minor version may change the binary interface, so it is part of the name.
set_target_properties(outflank_shared PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
