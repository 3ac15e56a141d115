#include "platform/file.h"
#include "train/trainer.h"

int main(int argc, char *argv[])
{
    file_survive_size_limit();
    return trainer_run((const char *const *)argv + 1, argc > 0 ? (size_t)argc - 1 : 0,
                       (Streams){stdout, stderr});
}
