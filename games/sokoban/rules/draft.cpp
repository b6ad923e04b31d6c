#include "sokoban/rules/draft.hpp"

#include <algorithm>
#include <utility>

namespace sokoban {
namespace {

constexpr std::string_view emptyRoom = "#######\n#     #\n#     #\n#  @  #\n#     #\n#     #\n#######\n";

bool isOneOf(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != std::string_view::npos;
}

bool shows(char symbol, Tool tool) {
    switch (tool) {
    case Tool::Wall: return symbol == '#';
    case Tool::Box: return isOneOf(symbol, "$*");
    case Tool::Goal: return isOneOf(symbol, ".*+");
    default: return false;
    }
}

char painted(char symbol, Tool tool) {
    const bool goal = shows(symbol, Tool::Goal);
    switch (tool) {
    case Tool::Wall: return '#';
    case Tool::Box: return goal ? '*' : '$';
    case Tool::Player: return goal ? '+' : '@';
    case Tool::Goal: return shows(symbol, Tool::Box) ? '*' : (isOneOf(symbol, "@+") ? '+' : '.');
    default: return ' ';
    }
}

char erased(char symbol, Tool tool) {
    if (!shows(symbol, tool)) return symbol;
    if (symbol == '*') return tool == Tool::Box ? '.' : '$';
    return symbol == '+' ? '@' : ' ';
}

} // namespace

Draft::Draft() : Draft(emptyRoom) {}

Draft::Draft(std::string_view xsb) : squares_({maxLevelSide, maxLevelSide}, ' ') {
    Vec2i at;
    bool player = false;
    for (const char symbol : xsb) {
        const bool isPlayer = isOneOf(symbol, "@+");
        if (squares_.contains(at) && (isPlayer ? !player : isOneOf(symbol, "#$*."))) squares_[at] = symbol;
        player = player || isPlayer;
        at = symbol == '\n' ? Vec2i{0, at.y + 1} : Vec2i{at.x + 1, at.y};
    }
    fitCanvas();
    first_ = squares_;
}

std::string Draft::xsb() const {
    std::string text;
    squares_.forEachCell([&](Vec2i square) {
        text += squares_[square];
        if (square.x + 1 < squares_.size().x) return;
        while (text.ends_with(' ')) text.pop_back();
        text += '\n';
    });
    return text;
}

Draft::Check Draft::check() const {
    Check check;
    std::vector<Vec2i> reached;
    squares_.forEachCell([&](Vec2i square) {
        check.boxes += shows(squares_[square], Tool::Box) ? 1 : 0;
        check.goals += shows(squares_[square], Tool::Goal) ? 1 : 0;
        if (isOneOf(squares_[square], "@+")) reached.push_back(square);
    });
    if (reached.empty()) return {Fault::NoPlayer, check.boxes, check.goals};

    // Walls over all that the keeper can reach, so that what is left lies outside.
    skiff::Grid<char> rest = squares_;
    rest[reached[0]] = '#';
    bool open = false;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Direction direction : directions) {
            const Vec2i to = reached[next] + offset(direction);
            open = open || !rest.contains(to);
            if (rest.contains(to) && std::exchange(rest[to], '#') != '#') reached.push_back(to);
        }
    }
    const auto made = level();
    if (!made && open) {
        check.fault = Fault::Open;
    } else if ((!made || made->stranded()) &&
               std::ranges::any_of(rest, [](char symbol) { return isOneOf(symbol, "$."); })) {
        check.fault = Fault::Outside;
    } else if (made) {
        check.fault = made->solved() ? Fault::Solved : Fault::None;
    } else {
        check.fault = check.boxes + check.goals == 0 ? Fault::NoBoxes : Fault::Unequal;
    }
    return check;
}

bool Draft::paint(Vec2i square, Tool tool) {
    if (!squares_.contains(square)) return false;
    const char before = squares_[square];
    if (stroke_ == Stroke::None) stroke_ = shows(before, tool) ? Stroke::Erasing : Stroke::Painting;
    if (tool == Tool::Player) {
        // The player walks over the drawing as the stroke moves, and leaves it as it was.
        if (committed().size() == squares_.size()) squares_ = committed();
        std::replace(squares_.begin(), squares_.end(), '@', ' ');
        std::replace(squares_.begin(), squares_.end(), '+', '.');
    }
    squares_[square] = stroke_ == Stroke::Erasing ? erased(before, tool) : painted(before, tool);
    return squares_[square] != before;
}

Vec2i Draft::endStroke() {
    stroke_ = Stroke::None;
    const Vec2i shift = fitCanvas();
    if (squares_ != committed()) history_.push(squares_);
    return shift;
}

void Draft::cancelStroke() {
    stroke_ = Stroke::None;
    squares_ = committed();
}

void Draft::undo() {
    history_.undo();
    cancelStroke();
}

void Draft::redo() {
    history_.redo();
    cancelStroke();
}

Vec2i Draft::fitCanvas() {
    Vec2i first = squares_.size();
    Vec2i last{-1, -1};
    squares_.forEachCell([&](Vec2i square) {
        if (squares_[square] == ' ') return;
        first = {std::min(first.x, square.x), std::min(first.y, square.y)};
        last = {std::max(last.x, square.x), square.y};
    });
    const Vec2i drawn{std::max(last.x - first.x + 1, 0), std::max(last.y - first.y + 1, 0)};
    constexpr int smallest = 7;
    const Vec2i size{std::clamp(drawn.x + 2, smallest, maxLevelSide),
                     std::clamp(drawn.y + 2, smallest, maxLevelSide)};
    const Vec2i shift = first - Vec2i{(size.x - drawn.x) / 2, (size.y - drawn.y) / 2};
    skiff::Grid<char> fitted(size);
    fitted.forEachCell([&](Vec2i square) { fitted[square] = squares_.valueOr(square + shift, ' '); });
    squares_ = std::move(fitted);
    return -shift;
}

} // namespace sokoban
