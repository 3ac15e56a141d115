# page.html is built in as an array of bytes.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.html)
file(READ page.html page_bytes HEX)
string(REGEX REPLACE "(................................)" "\\1\n" page_bytes "${page_bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," page_bytes "${page_bytes}")
file(CONFIGURE OUTPUT page_template.c CONTENT
  "#include \"report/page.h\"\n\nconst unsigned char PAGE_TEMPLATE[] = {\n${page_bytes}0};\n")

outflank_layer(report USES protocol SOURCES
  listing.c
  page.c
  player.c
  ${CMAKE_CURRENT_BINARY_DIR}/page_template.c
)
