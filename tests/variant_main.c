/* Compiled for any processor, so that it can skip a variant that this one cannot run. */
#include <stdio.h>
#include <string.h>

#include "platform/cpu.h"

int run_variant_tests(void);

int main(void)
{
    for (int isa = 0; isa < ISA_COUNT; isa++) {
        if (strstr(VARIANT, cpu_isa_name((Isa)isa)) != NULL && !cpu_supports((Isa)isa)) {
            printf("skipped: this processor lacks %s\n", cpu_isa_name((Isa)isa));
            return 77;
        }
    }
    return run_variant_tests();
}
