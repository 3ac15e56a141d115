set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The strict warnings are for the source.
if(OUTFLANK_STRICT)
  add_compile_options(-w)
endif()

# outflank_test(NAME USES LAYER... [SOURCES FILE...] [THREADED]) builds test_NAME.c as the test
# FOLDER_NAME. CI runs the THREADED ones under ThreadSanitizer too.
function(outflank_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "THREADED" "" "USES;SOURCES")
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  set(target ${folder}_${name})
  list(TRANSFORM test_USES PREPEND outflank_)
  add_executable(${target} test_${name}.c ${test_SOURCES})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${CMOCKA_INCLUDE_DIR})
  target_compile_definitions(${target} PRIVATE
    _GNU_SOURCE SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
  target_link_libraries(${target} PRIVATE ${test_USES} ${CMOCKA_LIBRARY})
  add_test(NAME ${target} COMMAND ${target})
  set_tests_properties(${target} PROPERTIES TIMEOUT 600)
  if(test_THREADED)
    set_tests_properties(${target} PROPERTIES LABELS threaded)
  endif()
endfunction()

# outflank_variant_test(NAME USES LAYER... VARIANTS VARIANT... [THREADED]) builds test_NAME.c once
# for each variant. The file defines run_variant_tests() in place of main().
function(outflank_variant_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "THREADED" "" "USES;VARIANTS")
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  list(TRANSFORM test_USES PREPEND outflank_)
  foreach(variant ${test_VARIANTS})
    set(target ${folder}_${name}_${variant})
    add_library(${target}_body OBJECT test_${name}.c)
    target_include_directories(${target}_body PRIVATE
      ${PROJECT_SOURCE_DIR}/tests ${CMOCKA_INCLUDE_DIR})
    target_compile_definitions(${target}_body PRIVATE VARIANT="${variant}")
    target_link_libraries(${target}_body PRIVATE variant_${variant})
    add_executable(${target} ${PROJECT_SOURCE_DIR}/tests/variant_main.c
      $<TARGET_OBJECTS:${target}_body>)
    target_compile_definitions(${target} PRIVATE VARIANT="${variant}")
    target_link_libraries(${target} PRIVATE ${test_USES} ${CMOCKA_LIBRARY})
    add_test(NAME ${target} COMMAND ${target})
    set_tests_properties(${target} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
    if(test_THREADED)
      set_tests_properties(${target} PROPERTIES LABELS threaded)
    endif()
  endforeach()
endfunction()

foreach(folder base platform text board game record eval search book review engine protocol report match cli train fuzz)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
