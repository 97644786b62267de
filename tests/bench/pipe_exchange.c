/* The baseline for a Python bot's move: a line written to Python, and a line read back.
 *
 * Usage: pipe_exchange EXCHANGES
 */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const char question[] = "turn 12 8t5c1p Kd5c6d3dQp2c9t4d8c7d JdDc9p2dKt3cQd6p7t4c\n";
static const char echo[] = "import sys\n"
                           "for line in sys.stdin:\n"
                           "    sys.stdout.write('8t\\n')\n"
                           "    sys.stdout.flush()\n";

int main(int argc, char **argv)
{
    int down[2];
    int up[2];
    if (argc != 2 || pipe(down) != 0 || pipe(up) != 0)
        return 2;
    if (fork() == 0) {
        dup2(down[0], STDIN_FILENO);
        dup2(up[1], STDOUT_FILENO);
        close(down[1]);
        execlp("python3", "python3", "-c", echo, (char *)NULL);
        _exit(1);
    }
    close(up[1]);
    char reply[16];
    for (long left = strtol(argv[1], NULL, 10); left > 0; left--)
        if (write(down[1], question, sizeof question - 1) < 0 ||
            read(up[0], reply, sizeof reply) <= 0)
            return 1;
    close(down[1]);
    wait(NULL);
    return 0;
}
