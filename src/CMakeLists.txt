# The layers, in order. Each may use only those before it.
foreach(layer base platform text board game record eval search book database review engine protocol report match cli train)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()
