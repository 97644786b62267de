/* The two ends of a pipe that do nothing else: `pipe_rate BYTES` writes, and `pipe_rate` reads. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char buffer[1 << 16];

int main(int argc, char **argv)
{
    ssize_t moved = 0;
    if (argc < 2) {
        do
            moved = read(STDIN_FILENO, buffer, sizeof buffer);
        while (moved > 0);
        return moved < 0;
    }
    memset(buffer, 'x', sizeof buffer);
    for (long long left = strtoll(argv[1], NULL, 10); left > 0 && moved >= 0; left -= moved)
        moved = write(STDOUT_FILENO, buffer, sizeof buffer);
    return moved < 0;
}
