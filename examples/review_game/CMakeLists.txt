# Builds against an installed Outflank, or with -DOUTFLANK_URL=... against a git repository of it.
cmake_minimum_required(VERSION 3.21)
project(ReviewGame LANGUAGES C)

if(OUTFLANK_URL)
  include(FetchContent)
  set(OUTFLANK_TAG main CACHE STRING "The branch, tag or commit to fetch")
  FetchContent_Declare(Outflank GIT_REPOSITORY ${OUTFLANK_URL} GIT_TAG ${OUTFLANK_TAG})
  FetchContent_MakeAvailable(Outflank)
else()
  find_package(Outflank REQUIRED)
endif()

add_executable(review_game review_game.c)
target_link_libraries(review_game PRIVATE Outflank::static)
