foreach(name charsets formats json_games limits position_text problems released round_trip saved_again
    transcripts typed_games variations writing)
  outflank_test(${name} USES record SOURCES fixtures.c)
endforeach()
