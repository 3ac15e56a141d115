foreach(name json json_reader names)
  outflank_test(${name} USES text)
endforeach()
