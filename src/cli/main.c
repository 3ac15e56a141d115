#include "cli/cli.h"
#include "platform/file.h"

int main(int argc, char *argv[])
{
    file_survive_size_limit();
    const Streams streams = {.in = stdin, .out = stdout, .err = stderr};
    return (int)cli_run(argc > 0 ? argc - 1 : 0, (const char *const *)argv + 1, streams);
}
