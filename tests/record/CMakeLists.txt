foreach(name formats limits position_text round_trip saved_again transcripts)
  outflank_test(${name} USES record SOURCES fixtures.c)
endforeach()
