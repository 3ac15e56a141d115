// Tells Emscripten's linker of the functions in src/platform/wasm/host.h. Each passes its call on to
// ../src/program.js. `__proxy` sends another thread's call to the thread that runs that code.
mergeInto(LibraryManager.library, {
  host_read__proxy: 'sync',
  host_read__sig: 'iii',
  host_read: function (bytes, capacity) {
    return Module['host'].read(bytes, capacity);
  },
  host_ask__proxy: 'sync',
  host_ask__sig: 'ii',
  host_ask: function (name) {
    return Module['host'].ask(UTF8ToString(name));
  },
  host_take__proxy: 'sync',
  host_take__sig: 'vii',
  host_take: function (name, bytes) {
    Module['host'].take(UTF8ToString(name), bytes);
  },
  host_cores__proxy: 'sync',
  host_cores__sig: 'i',
  host_cores: function () {
    return Module['host'].cores;
  },
  host_exit__proxy: 'sync',
  host_exit__sig: 'vi',
  host_exit: function (status) {
    Module['host'].exit(status);
  },
  host_sleep__deps: ['$Asyncify'],
  host_sleep: function (seconds) {
    return Asyncify.handleSleep(function (wake) {
      Module['host'].sleep(seconds, wake);
    });
  },
});
