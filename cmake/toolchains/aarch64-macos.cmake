# macOS on Apple silicon, cross-compiled with Zig, which carries Apple's headers. It shows that the
# source builds; nothing here can run the result.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)
set(CMAKE_C_COMPILER zig cc -target aarch64-macos)

# Zig describes only libSystem to the linker, so this names the calls that libiconv has on a Mac.
file(WRITE ${CMAKE_BINARY_DIR}/stubs/libiconv.tbd [[
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: '/usr/lib/libiconv.2.dylib'
exports:
  - targets: [ arm64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open ]
...
]])
set(CMAKE_EXE_LINKER_FLAGS_INIT -L${CMAKE_BINARY_DIR}/stubs)
