/* A contestant's knight for Baekjoon 15242, right as it stands. -DLEFT, -DRIGHT, -DBOTTOM or -DTOP
   sets that edge of the board wrongly. */
#include <stdio.h>
#ifndef LEFT
#define LEFT 1
#endif
#ifndef RIGHT
#define RIGHT 8
#endif
#ifndef BOTTOM
#define BOTTOM 1
#endif
#ifndef TOP
#define TOP 8
#endif

static const int across[] = {1, 2, 2, 1, -1, -2, -2, -1}, up[] = {2, 1, -1, -2, -2, -1, 1, 2};
static int depth[100], queue[100];

static int square(const char *name) { return (name[0] - 'a' + 1) * 10 + name[1] - '0'; }

int main(void) {
    char start[3], goal[3];
    if (scanf("%2s %2s", start, goal) != 2) return 1;
    queue[0] = square(start), depth[queue[0]] = 1;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int i = 0; i < 8; i++) {
            int x = queue[head] / 10 + across[i], y = queue[head] % 10 + up[i];
            if (x < LEFT || x > RIGHT || y < BOTTOM || y > TOP) continue;
            if (!depth[x * 10 + y]) depth[x * 10 + y] = depth[queue[head]] + 1, queue[tail++] = x * 10 + y;
        }
    printf("%d\n", depth[square(goal)] - 1);
    return 0;
}
