/* The usual program: the recursion, with one printf a move. A second argument numbers them. */
#include <stdio.h>
#include <stdlib.h>

static unsigned long long step;
static int is_numbered;

static void solve(int disk, char from, char to, char spare) {
    if (disk == 0) return;
    solve(disk - 1, from, spare, to);
    if (is_numbered) printf("%llu. Move disk %d from %c to %c\n", ++step, disk, from, to);
    else printf("Move disk %d from %c to %c\n", disk, from, to);
    solve(disk - 1, spare, to, from);
}

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    is_numbered = argc > 2;
    solve(atoi(argv[1]), 'A', 'C', 'B');
    return 0;
}
