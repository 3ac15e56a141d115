file(GLOB sources CONFIGURE_DEPENDS *.c)
outflank_layer(engine USES game record review search shipped SOURCES ${sources})
