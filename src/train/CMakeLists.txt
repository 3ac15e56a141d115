# The WebAssembly build has no trainer, nor the portable variant that it needs.
if(EMSCRIPTEN)
  return()
endif()

outflank_layer(train USES search record shipped SOURCES
  analyst.c
  checkpoint.c
  fit_network.c
  fit_sigmas.c
  games.c
  inspect.c
  least_squares.c
  play_game.c
  progress.c
  recipe.c
  scored.c
  self_play.c
  settings.c
  steps.c
  style.c
  trainer.c
  workspace.c
)
outflank_add_variants(outflank_train VARIANTS ${OUTFLANK_STANDARD_VARIANTS} SOURCES descent.c)
target_sources(outflank_train_portable PRIVATE fit_forecasts.c)
outflank_add_variants(outflank_train VARIANTS wide2_portable SOURCES fit_calibration.c learner.c
  round_rows.c samples.c)
outflank_add_variants(outflank_train VARIANTS wide9_portable SOURCES fit_middle.c)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  # Without these the compiler will not turn comparisons of floats into vector instructions.
  set_source_files_properties(descent.c PROPERTIES
    COMPILE_OPTIONS "-O2;-ftree-vectorize;-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros;-fassociative-math;-ffp-contract=fast")
endif()

add_executable(outflank-train main.c)
target_link_libraries(outflank-train PRIVATE outflank_train)
