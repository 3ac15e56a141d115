#include "train/trainer.h"

int main(int argc, char *argv[])
{
    return trainer_run((const char *const *)argv + 1, argc > 0 ? (size_t)argc - 1 : 0,
                       (Streams){stdout, stderr});
}
