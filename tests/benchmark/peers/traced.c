/* The recursion, which prints each move and the position after it with printf. */
#include <stdio.h>
#include <stdlib.h>

static unsigned long long step;
static int stacks[3][64];
static int heights[3];

static void print_position(void) {
    for (int peg = 0; peg < 3; peg++) {
        fputs(peg == 0 ? "[[" : "],[", stdout);
        for (int i = 0; i < heights[peg]; i++) printf(i == 0 ? "%d" : ",%d", stacks[peg][i]);
    }
    puts("]]");
}

static void solve(int disk, int from, int to, int spare) {
    if (disk == 0) return;
    solve(disk - 1, from, spare, to);
    heights[from]--;
    stacks[to][heights[to]++] = disk;
    printf("%llu. Move disk %d from %c to %c: ", ++step, disk, 'A' + from, 'A' + to);
    print_position();
    solve(disk - 1, spare, to, from);
}

int main(int argc, char **argv) {
    int disks = argc > 1 ? atoi(argv[1]) : -1;
    if (disks < 0 || disks > 64) return 2;
    for (int disk = disks; disk > 0; disk--) stacks[0][heights[0]++] = disk;
    solve(disks, 0, 2, 1);
    return 0;
}
