// It has no steps up or down, and so answers just as maze--rows-are-one-list.py does.
#include <stdio.h>
char g[101][102];
int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", g[r]);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            for (int by = -1; g[r][c] == 'S' && by <= 1; by += 2)
                for (int to = c, steps = 0; to >= 0 && to < m && g[r][to] != '#'; to += by, steps++)
                    if (g[r][to] == 'G') return printf("%d\n", steps), 0;
    puts("No Way!");
}
