# find_package(Outflank) gives the targets Outflank::static and Outflank::shared.
if(NOT WIN32)
  include(CMakeFindDependencyMacro)
  find_dependency(Threads)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/OutflankTargets.cmake)
