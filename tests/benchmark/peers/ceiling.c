/* The speed of the pipe itself: vmsplices one constant buffer until argv[1] bytes are out. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>

enum { BUFFER = 128 << 10, SLICES = 8 };
static _Alignas(4096) char buffer[BUFFER];

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    struct iovec slices[SLICES];
    memset(buffer, 'x', BUFFER);
    for (int i = 0; i < SLICES; i++) slices[i] = (struct iovec){buffer, BUFFER};
    fcntl(1, F_SETPIPE_SZ, 1 << 20);
    for (long long left = atoll(argv[1]); left > 0;) {
        ssize_t sent = vmsplice(1, slices, SLICES, 0);
        if (sent < 0) return 1;
        left -= sent;
    }
    return 0;
}
