/* A contestant's route for the cow. It is right, but it breaks ties unlike hops, and it ends its
   lines with a blank and CRLF. With -DBACKWARD, it prints the route from the wrong end. */
#include <stdio.h>

static int depth[100001], parent[100001], queue[100001];

int main(void) {
    int n, k;
    if (scanf("%d %d", &n, &k) != 2) return 1;
    depth[n] = 1, queue[0] = n;
    for (int head = 0, tail = 1; !depth[k]; head++) {
        int x = queue[head], moves[] = {x - 1, x + 1, 2 * x};
        for (int i = 0; i < 3; i++) {
            int y = moves[i];
            if (y < 0 || y > 100000 || depth[y]) continue;
            depth[y] = depth[x] + 1, parent[y] = x, queue[tail++] = y;
        }
    }
    int stops = depth[k];
    for (int i = 0, x = k; i < stops; i++, x = parent[x]) queue[i] = x;
    printf("%d \r\n", stops - 1);
#ifdef BACKWARD
    for (int i = 0; i < stops; i++) printf("%d ", queue[i]);
#else
    for (int i = stops; i--;) printf("%d ", queue[i]);
#endif
    return 0;
}
