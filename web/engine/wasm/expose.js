// Ends Emscripten's script. A module cannot see another's variables, and this one has no exports.
globalThis.createOutflank = createOutflank;
