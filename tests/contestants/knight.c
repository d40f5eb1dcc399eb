/* A contestant's knight, right as it stands for two squares and a number. -DSENTENCE, -DCOUNTED,
   -DCOORDINATES and -DHIDING choose another layout. Each other name puts in one mistake. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int depth[64], queue[64];

static void search(int start) {
    memset(depth, -1, sizeof depth);
    depth[start] = 0, queue[0] = start;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int from = queue[head], to = 0; to < 64; to++) {
            int is_jump = abs((from / 8 - to / 8) * (from % 8 - to % 8)) == 2;
#ifdef WRAPS
            is_jump |= to - from == 10;
#endif
            if (is_jump && depth[to] < 0) depth[to] = depth[from] + 1, queue[tail++] = to;
        }
#ifdef ONE_PAIR
    if (start == 27) depth[45] += 2; /* d4 to f6 */
#endif
}

static int read_square(void) {
#ifdef COORDINATES
    int x, y;
    return scanf("%d %d", &x, &y) == 2 ? (x - 1) * 8 + y - 1 : -1;
#else
    char file, rank;
    return scanf(" %c%c", &file, &rank) == 2 ? (file - 'a') * 8 + rank - '1' : -1;
#endif
}

int main(void) {
    int cases = -1;
#if defined COUNTED || defined HIDING
    if (scanf("%d", &cases) != 1) return 1;
#endif
    for (int start; cases-- && (start = read_square()) >= 0;) {
        search(start);
#ifdef HIDING
        int greatest = depth[queue[63]];
        printf("%d", greatest);
        for (int rank = 7; rank >= 0; rank--)
            for (int file = 0; file < 8; file++)
                if (depth[file * 8 + rank] == greatest) printf(" %c%d", 'a' + file, rank + 1);
        puts("");
#elif defined SENTENCE
        int goal = read_square();
        printf("To get from %c%d to %c%d takes %d knight moves.\n", 'a' + start / 8, start % 8 + 1,
               'a' + goal / 8, goal % 8 + 1, depth[goal]);
#else
        printf("%d\n", depth[read_square()]);
#endif
    }
    return 0;
}
