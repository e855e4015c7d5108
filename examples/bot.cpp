// A bot that needs only the C++ standard library.
//
//     g++ -O2 -o bot bot.cpp
//     snakegame sim classic --bot ./bot --games 20        (on Windows: --bot bot.exe)
//
// In each tick it takes the shortest way to something that its mission still needs, unless that leads into a space too
// small for it. It treats doors and other snakes as walls, knows only the usual rule for leaving a gate, and does not
// cross the edges of a board that wraps. All of these are places to start improving it.

#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// ---- Reading the game's lines. You should not need to change this part. ----

// A JSON value. Use it as state["score"]["length"].number(), or loop over state["snake"].items.
struct Json {
    string key;          // Its name, if it is inside an object.
    string text;         // A string without its quotes, or a number, true, false or null as it was written.
    vector<Json> items;  // What an array or an object holds.

    int number() const { return stoi(text); }

    // A key that is missing gives an empty value.
    const Json& operator[](const string& name) const {
        static const Json missing{};
        for (const Json& item : items)
            if (item.key == name) return item;
        return missing;
    }
};

// The game writes no spaces between values, so none are skipped here.
Json readJson(istream& in) {
    Json value;
    char c = in.get();
    if (c == '{' || c == '[') {
        while (in && in.peek() != '}' && in.peek() != ']') {
            string key;
            if (c == '{') {
                key = readJson(in).text;
                in.get();  // This is the colon.
            }
            value.items.push_back(readJson(in));
            value.items.back().key = key;
            if (in.peek() == ',') in.get();
        }
        in.get();
    } else if (c == '"') {
        while (in.get(c) && c != '"') value.text += c == '\\' ? char(in.get()) : c;
    } else {
        value.text = c;
        while (in && in.peek() != ',' && in.peek() != '}' && in.peek() != ']') value.text += char(in.get());
    }
    return value;
}

// ---- The board ----

typedef pair<int, int> Cell;  // A cell is (x, y), and (0, 0) is at the top left.

// The directions go clockwise, so that (direction + 1) % 4 is a right turn.
enum { UP, RIGHT, DOWN, LEFT };
const vector<string> NAMES = {"up", "right", "down", "left"};
const int DX[] = {0, 1, 0, -1};
const int DY[] = {-1, 0, 1, 0};
const int MIN_LENGTH = 3;

Cell cellOf(const Json& xy) { return Cell(xy.items[0].number(), xy.items[1].number()); }

Cell beside(Cell cell, int direction) { return Cell(cell.first + DX[direction], cell.second + DY[direction]); }

// Where a move takes the snake.
struct Step {
    int direction;  // The move that was made.
    Cell entered;   // The cell that it moved into, which may be a gate.
    Cell head;      // Where the head is afterwards.
    int heading;    // Which way the head then faces.
};

// One state of a stage, and where the snake can go in it.
class Board {
public:
    Board(const Json& stage, const Json& state) {
        for (const Json& row : stage["map"].items) rows.push_back(row.text);
        for (const Json& gate : state["gates"]["at"].items) gates.push_back(cellOf(gate));

        // The tail moves on in this tick, so its cell is free.
        const vector<Json>& snake = state["snake"].items;
        for (size_t i = 0; i + 1 < snake.size(); i++) blocked.insert(cellOf(snake[i]));
        for (const Json& other : state["others"].items)
            for (const Json& cell : other["snake"].items) blocked.insert(cellOf(cell));

        const Json& mission = stage["mission"];
        const Json& score = state["score"];
        bool isEndless = mission.text == "endless";
        bool isShortest = score["length"].number() == MIN_LENGTH;
        bool wantsGrowth = isEndless || isShortest || score["growth"].number() < mission["growth"].number() ||
                           score["bestLength"].number() < mission["length"].number();
        bool wantsPoison = !isEndless && !isShortest && score["poison"].number() < mission["poison"].number();
        bool wantsGates = !isEndless && score["gates"].number() < mission["gates"].number();
        for (const Json& item : state["items"].items) {
            bool isPoison = item["kind"].text == "poison";
            if (isPoison ? wantsPoison : wantsGrowth) targets.insert(cellOf(item["at"]));
            else if (isPoison) blocked.insert(cellOf(item["at"]));
        }
        if (wantsGates) targets.insert(gates.begin(), gates.end());
    }

    bool isTarget(Cell cell) const { return targets.count(cell) > 0; }

    // The moves that are not fatal. Turning back always is, so only three are tried.
    vector<Step> stepsFrom(Cell head, int heading) const {
        vector<Step> steps;
        for (int turn : {0, 1, 3}) {
            int direction = (heading + turn) % 4;
            Cell next = beside(head, direction);
            Step step = {direction, next, next, direction};
            if (!gates.empty() && (next == gates[0] || next == gates[1])) {
                Cell otherGate = next == gates[0] ? gates[1] : gates[0];
                step.heading = wayOut(otherGate, direction);
                step.head = beside(otherGate, step.heading);
            }
            if (isFloor(step.head) && blocked.count(step.head) == 0) steps.push_back(step);
        }
        return steps;
    }

private:
    vector<string> rows;
    vector<Cell> gates;
    set<Cell> blocked;
    set<Cell> targets;

    bool isFloor(Cell cell) const {
        int x = cell.first, y = cell.second;
        return y >= 0 && y < int(rows.size()) && x >= 0 && x < int(rows[y].size()) && rows[y][x] == '.';
    }

    // A snake leaves a gate by the first side that is floor: straight on, clockwise, anticlockwise or back.
    int wayOut(Cell gate, int heading) const {
        for (int turn : {0, 1, 3})
            if (isFloor(beside(gate, (heading + turn) % 4))) return (heading + turn) % 4;
        return (heading + 2) % 4;
    }
};

// ---- Choosing a move. Start your changes here. ----

const int FAR = 1000000;

// What lies beyond a move.
struct Outlook {
    int room;      // How many cells the snake can reach, counted until there are enough.
    int distance;  // How many more moves it needs to the nearest target, or FAR.
};

// This is a breadth-first search, which visits the nearest cells first.
Outlook lookBeyond(const Board& board, Step first, int enoughRoom) {
    int nearest = FAR;
    set<Cell> seen = {first.entered};
    queue<pair<Step, int>> waiting;
    waiting.push(make_pair(first, 0));
    while (!waiting.empty() && (nearest == FAR || int(seen.size()) < enoughRoom)) {
        Step step = waiting.front().first;
        int distance = waiting.front().second;
        waiting.pop();
        if (board.isTarget(step.entered)) nearest = min(nearest, distance);
        for (Step next : board.stepsFrom(step.head, step.heading))
            if (seen.insert(next.entered).second) waiting.push(make_pair(next, distance + 1));
    }
    return {min(int(seen.size()), enoughRoom), nearest};
}

// Of the moves that leave enough room, this takes the one that is nearest to a target.
int chooseDirection(const Json& stage, const Json& state) {
    Board board(stage, state);
    int heading = find(NAMES.begin(), NAMES.end(), state["heading"].text) - NAMES.begin();
    int enoughRoom = 2 * state["score"]["length"].number();
    int choice = heading;
    Outlook best = {0, FAR};
    for (Step step : board.stepsFrom(cellOf(state["snake"].items[0]), heading)) {
        Outlook outlook = lookBeyond(board, step, enoughRoom);
        if (outlook.room > best.room || (outlook.room == best.room && outlook.distance < best.distance)) {
            best = outlook;
            choice = step.direction;
        }
    }
    return choice;
}

int main() {
    Json stage;
    string line;
    while (getline(cin, line)) {
        istringstream in(line);
        Json message = readJson(in);
        if (!message["stage"].items.empty()) {
            stage = message["stage"];  // The stage's line takes no answer.
        } else if (message["status"].text == "playing") {
            // endl flushes the output, so that the game gets the answer now. Print anything else to cerr.
            cout << NAMES[chooseDirection(stage, message)] << endl;
        }
    }
}
