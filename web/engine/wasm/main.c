/* main.c - as src/cli/main.c, but it tells the host of the end, which a return from a suspended or
 * proxied main() does not. */
#include "cli/cli.h"
#include "platform/wasm/host.h"

int main(int argc, char *argv[])
{
    const Streams streams = {.in = stdin, .out = stdout, .err = stderr};
    host_exit((int32_t)cli_run(argc - 1, (const char *const *)argv + 1, streams));
    return 0;
}
