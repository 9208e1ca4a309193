// Dijkstra's algorithm. The arguments pick the heap's order, and what breaks its ties.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <tuple>
#include <vector>
using namespace std;
int main(int count, char **words) {
    set<string> has(words, words + count);
    int n, m, pushes = 0;
    cin >> n >> m;
    string g, row;
    while (cin >> row) g += row;
    vector<int> cost(n * m, 1e9), done(n * m);
    priority_queue<tuple<int, int, int>> heap;
    cost[g.find('S')] = 0;
    heap.push({0, 0, g.find('S')});
    while (!heap.empty()) {
        int u = get<2>(heap.top()), toll = g[u] == '~' ? 5 : 1;
        heap.pop();
        if (done[u]++) continue;
        for (int v : {u - m, u + m, u % m ? u - 1 : -1, (u + 1) % m ? u + 1 : -1}) {
            if (v < 0 || v >= n * m || g[v] == '#' || done[v] || cost[u] + toll >= cost[v]) continue;
            cost[v] = cost[u] + toll;
            int key = has.count("last-step") ? toll : has.count("dearest") ? -cost[v] : has.count("no-key") ? 0 : cost[v];
            int tie = has.count("last-cell") ? -v : has.count("lower-total") ? cost[v] * n * m + v : has.count("oldest") ? pushes++ : v;
            heap.push({-key, -tie, v});
        }
    }
    cout << (done[g.find('G')] ? to_string(cost[g.find('G')]) : "No Way!") << "\n";
}
