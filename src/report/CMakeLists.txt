# The review's page is built in as an array of bytes. It draws with the live board's own files.
set(draw ${PROJECT_SOURCE_DIR}/web/board/src/draw)
set(report ${PROJECT_SOURCE_DIR}/web/report)
set(styles ${draw}/theme.css ${draw}/board.css ${draw}/graph.css ${report}/page.css)
set(modules ${draw}/nodes.js ${draw}/words.js ${draw}/marks.js ${draw}/board.js ${draw}/graph.js
  ${report}/recording.js ${report}/summaries.js ${report}/main.js)
add_custom_command(OUTPUT page_template.c
  COMMAND ${CMAKE_COMMAND} -DPAGE=${report}/page.html "-DSTYLES=${styles}" "-DMODULES=${modules}"
          -DOUTPUT=page_template.c -P ${CMAKE_CURRENT_SOURCE_DIR}/join_page.cmake
  DEPENDS join_page.cmake ${report}/page.html ${styles} ${modules}
  VERBATIM)

outflank_layer(report USES protocol SOURCES
  listing.c
  page.c
  player.c
  ${CMAKE_CURRENT_BINARY_DIR}/page_template.c
)
