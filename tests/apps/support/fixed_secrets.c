/* Loaded before libsodium, this makes a program's secrets, and so its dice, the same in each run.
 */
#include <stdlib.h>
#include <string.h>

void randombytes_buf(void *buffer, size_t size);

void randombytes_buf(void *buffer, size_t size)
{
    const char *letter = getenv("FIXED_SECRET");
    memset(buffer, letter ? *letter : 0, size);
}
