#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
using pii = pair<int, int>;
const int INF = 1e9;
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, 1, 0, -1};

int main() {
    int M, N;
    cin >> M >> N;
    vector<string> room(N);
    for (auto& s : room) {
        cin >> s;
    }
    vector<vector<int>> best(N, vector<int>(M, INF));
    priority_queue<pair<int, pii>> pq;
    pq.push({0, {0, 0}});
    best[0][0] = 0;
    while (!pq.empty()) {
        int cost = -pq.top().first;
        int x = pq.top().second.first;
        int y = pq.top().second.second;
        pq.pop();
        if (x == N - 1 && y == M - 1) {
            cout << cost << '\n';
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i];
            int ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx >= N || ny >= M) {
                continue;
            }
            int ncost = cost + (room[nx][ny] - '0');
            if (ncost < best[nx][ny]) {
                best[nx][ny] = ncost;
                pq.push({-ncost, {nx, ny}});
            }
        }
    }
    cout << -1 << '\n';
}
