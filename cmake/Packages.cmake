# What `cpack` makes: a .zip for Windows, a .deb on Linux, and otherwise a .tar.gz.
set(CPACK_PACKAGE_NAME outflank)
set(CPACK_PACKAGE_VENDOR "The Outflank maintainers")
set(CPACK_PACKAGE_CONTACT "The Outflank maintainers" CACHE STRING "The maintainer that a .deb names")
set(CPACK_PACKAGE_DESCRIPTION
  "Plays, solves and reviews Othello, speaks GTP and NBoard, and runs matches.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows-${CMAKE_SYSTEM_PROCESSOR})
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(CPACK_GENERATOR DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME outflank-${PROJECT_VERSION})

# The patterns see whole paths, so each is tied to this tree; a folder above it may have any name.
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" root "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "[][+.*?()^$|]" "\\\\\\0" build "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_IGNORE_FILES
  "^${root}/(\\.git|\\.cache|build[^/]*|compile_commands\\.json)(/|$)" "^${build}/")
set(CPACK_VERBATIM_VARIABLES ON)

include(CPack)
