# What `cmake --install` installs. The tree can be moved afterwards: no file names the prefix.
include(CMakePackageConfigHelpers)

install(TARGETS outflank)
if(TARGET outflank-train)
  install(TARGETS outflank-train)
endif()

configure_file(docs/outflank.6.in outflank.6 @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/outflank.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES CHANGELOG.md LICENSE README.md protocol.md DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN *.in EXCLUDE)

if(NOT OUTFLANK_LIBRARY)
  return()
endif()

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Outflank)
install(DIRECTORY include/outflank TYPE INCLUDE)
install(TARGETS outflank_static outflank_shared EXPORT OutflankTargets)
install(EXPORT OutflankTargets NAMESPACE Outflank:: DESTINATION ${package_dir})
write_basic_package_version_file(OutflankConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/OutflankConfig.cmake ${PROJECT_BINARY_DIR}/OutflankConfigVersion.cmake
  DESTINATION ${package_dir})

set(pc_dir ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
file(RELATIVE_PATH PC_TO_INCLUDE_DIR ${pc_dir} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
set(PC_PRIVATE_LIBS ${OUTFLANK_SYSTEM_LIBRARIES})
list(TRANSFORM PC_PRIVATE_LIBS PREPEND -l)
list(TRANSFORM PC_PRIVATE_LIBS REPLACE "-lThreads::Threads" "-pthread")
list(JOIN PC_PRIVATE_LIBS " " PC_PRIVATE_LIBS)
configure_file(cmake/outflank.pc.in outflank.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/outflank.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
