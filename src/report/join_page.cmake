# cmake -DPAGE=FILE -DSTYLES=FILES -DMODULES=FILES -DOUTPUT=FILE -P join_page.cmake
# Joins the review's page, its styles and its modules into one array of bytes in C. The modules become
# one script, so their imports and exports are dropped, and no two may declare the same name.

function(join out)
  set(joined "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} text)
    string(APPEND joined "${text}")
  endforeach()
  set(${out} "${joined}" PARENT_SCOPE)
endfunction()

join(page ${PAGE})
join(style ${STYLES})
join(script ${MODULES})
string(REGEX REPLACE "\nimport {[^}]*} from '[^']*';" "" script "${script}")
string(REPLACE "\nexport " "\n" script "${script}")
string(REPLACE @STYLE@ "${style}" page "${page}")
string(REPLACE @SCRIPT@ "${script}" page "${page}")

string(HEX "${page}" bytes)
string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
file(WRITE ${OUTPUT}
  "#include \"report/page.h\"\n\nconst unsigned char PAGE_TEMPLATE[] = {\n${bytes}0};\n")
