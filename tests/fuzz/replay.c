/* Runs a fuzz target on the files named, for builds without libFuzzer. */
#include "target.h"

int main(int argc, char **argv)
{
    static uint8_t data[1 << 20];
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        REQUIRE(file);
        size_t size = fread(data, 1, sizeof data, file);
        fclose(file);
        LLVMFuzzerTestOneInput(data, size);
    }
    return 0;
}
