#include "sokoban/rules/solver/move_picker.hpp"

#include <algorithm>

namespace sokoban::search {
namespace {

/// Appends a field to a packed number, saturating.
void append(std::uint64_t& bits, int width, int value) {
    bits = bits << width | static_cast<std::uint64_t>(std::clamp(value, 0, (1 << width) - 1));
}

/// Five bits that look random.
int scatter(int value, int seed) {
    return static_cast<int>(static_cast<std::uint32_t>(value) * (0x9E3779B1U * (2U * seed + 1)) >> 27);
}

} // namespace

MovePicker::MovePicker(Guide& guide, Plan& plan, const Style& style)
    : exits(style.exits), guide_(guide), maze_(guide.course.maze), plan_(plan), style_(style), areas_(maze_),
      routes_(maze_), urgent_(guide.course), heat_(style.costs), crowd_(maze_.size) {}

int MovePicker::leftWith(Cell added) const {
    const int boxes = static_cast<int>(position_->boxes.size()) + (added != wall ? 1 : 0);
    return (exits.empty() ? plan_.length() : boxes) - plan_.progressWith(added);
}

Features MovePicker::study(Position& position) {
    position_ = &position;
    areas_.flood(position);
    areas_.findCorrals();
    plan_.study(position);
    if (style_.costs.empty()) guide_.hotspots.measure(position.boxes, heat_);
    int heat = 0;
    for (const Cell box : position.boxes) heat += heat_[box];
    // A hotspot heats both of its boxes.
    if (style_.costs.empty()) heat /= 2;
    now_ = {plan_.straysWith(wall), leftWith(wall), areas_.count() - 1, guide_.detours->closedBy(position),
            heat};
    return now_;
}

Job<> MovePicker::pick(int count, Features datum, bool hasty) {
    count_ = count;
    datum_ = datum;
    total_ = 0;
    best_.clear();
    advised_.fill(0);
    markCrowd();
    boxes_ = urgent_.boxesToMove(*position_, areas_);
    if (hasty) putNearestFirst(boxes_);
    for (const Cell box : boxes_) {
        if (hasty && advised_[Packer] > 0) break;
        if (!canMove(box)) continue;
        co_await breathe;
        position_->remove(box);
        routes_.explore(guide_.course.motion, position_->blocked, box, areas_, guide_.course.alive);
        co_await breathe;
        pickFor(box);
        position_->add(box);
    }
}

void MovePicker::markCrowd() {
    for (const Cell cell : queue_) crowd_[cell] = 0;
    queue_.clear();
    Cell hottest = wall;
    for (const Cell box : position_->boxes) {
        if (heat_[box] > heat_[hottest] || (heat_[box] == heat_[hottest] && box < hottest)) hottest = box;
    }
    if (hottest == wall || style_.openerReach == 0) return;
    crowd_[hottest] = static_cast<std::uint8_t>(style_.openerReach);
    queue_.push_back(hottest);
    for (int i = 0; i < static_cast<int>(queue_.size()) && crowd_[queue_[i]] > 1; ++i) {
        for (const Cell next : maze_.next[queue_[i]]) {
            if (next == wall || crowd_[next] != 0) continue;
            crowd_[next] = crowd_[queue_[i]] - 1;
            queue_.push_back(next);
        }
    }
    maze_.spend(2 * static_cast<int>(queue_.size()));
}

// Nearest to the cell that the plan wants filled next. Boxes that are packed already come last.
void MovePicker::putNearestFirst(Cells& boxes) const {
    const Vec2i wanted = maze_.squares[plan_.nextCell()];
    Heap order;
    for (const Cell box : boxes) {
        const Vec2i gap = maze_.squares[box] - wanted;
        const int distance = guide_.course.isTarget(box) ? far : std::abs(gap.x) + std::abs(gap.y);
        order.push(static_cast<std::uint64_t>(distance) << 32 | static_cast<unsigned>(box));
    }
    for (Cell& box : boxes) box = static_cast<Cell>(order.pop() & 0xFFFF);
    maze_.spend(12 * static_cast<int>(boxes.size()));
}

bool MovePicker::canMove(Cell box) const {
    for (Side side = 0; side < 4; ++side) {
        if (!areas_.reaches(maze_.next[box][side])) continue;
        if (guide_.course.shift(position_->blocked, box, side) != wall) return true;
    }
    return false;
}

// With the box lifted, each feature of each move takes only a look-up or two.
void MovePicker::pickFor(Cell box) {
    Passages& passages = routes_.passages();
    Detours& detours = *guide_.detours;
    passages.weigh([&](Cell cell) { return areas_.inCorral(cell); });
    plan_.study(*position_);
    const Features lifted{0, leftWith(wall), now_.corrals - passages.partsAround(box),
                          detours.closedBy(*position_), now_.heat - heat_[box]};
    for (const BoxRoutes::Stop& stop : routes_.stops()) {
        const Cell to = stop.cell;
        if (stop.length == 0 || (!exits.empty() && exits[to] > 0)) continue;
        if (locksUp(guide_.course, position_->blocked, to)) continue;
        const int heat = heat_[to] - (style_.costs.empty() ? guide_.hotspots.between(box, to) : 0);
        const Features after{plan_.straysWith(to), leftWith(to), lifted.corrals + passages.partsAround(to),
                             lifted.detours + detours.closedAt(to), lifted.heat + heat};
        consider(box, stop, after, tieOf(box, stop));
    }
    if (!exits.empty()) pickExit(box, lifted);
    maze_.spend(maze_.size / 4 + 6 * static_cast<int>(routes_.stops().size()));
}

// Played forward, a box that can reach many exits is a goal that many boxes can fill, so it leaves first.
void MovePicker::pickExit(Cell box, const Features& lifted) {
    const BoxRoutes::Stop* exit = nullptr;
    int nearest = 0;
    int count = 0;
    for (const BoxRoutes::Stop& stop : routes_.stops()) {
        if (stop.length == 0 || exits[stop.cell] == 0) continue;
        if (exit == nullptr) nearest = stop.length;
        if (exit == nullptr || exits[stop.cell] > exits[exit->cell]) exit = &stop;
        if (stop.first) ++count;
    }
    if (exit == nullptr) return;
    if (style_.seed != 0) nearest += scatter(box, style_.seed) / 4;
    consider(box, *exit, {0, lifted.left, lifted.corrals + 1, lifted.detours, 0},
             std::max(0, 15 - count / 2) * 32 + std::min(nearest, 31));
}

int MovePicker::tieOf(Cell from, const BoxRoutes::Stop& stop) const {
    const int outward = guide_.distances[stop.cell] - guide_.distances[from];
    switch (style_.tie) {
    case Style::Tie::Shortest: return stop.length;
    case Style::Tie::Longest: return 256 - stop.length;
    case Style::Tie::Outward: return 256 - outward;
    case Style::Tie::Homeward: return 256 + outward;
    case Style::Tie::Scattered: break;
    }
    return scatter(stop.cell, style_.seed);
}

void MovePicker::consider(Cell from, const BoxRoutes::Stop& stop, const Features& after, int tie) {
    Choice choice;
    append(choice.bits, 4, after.strays - datum_.strays + 4);
    append(choice.bits, 5, after.left - datum_.left + 8);
    append(choice.bits, 4, after.corrals - datum_.corrals + 6);
    append(choice.bits, 4, after.detours - datum_.detours + 6);
    append(choice.bits, 7, after.heat - datum_.heat + 64);
    append(choice.bits, 9, tie);
    choice.bits =
        choice.bits << Choice::moveBits | static_cast<unsigned>(from << 16 | stop.cell << 2 | stop.side);

    ++total_;
    if (best_.size() < count_ || ~choice.bits > best_.least()) best_.push(~choice.bits);
    if (best_.size() > count_) best_.pop();

    const bool closesNothing = after.corrals <= now_.corrals;
    if (after.strays < now_.strays && closesNothing) advise(Tidier, 0, choice);
    if (after.left > now_.left) return;
    if (after.left < now_.left) advise(Packer, after.left, choice);
    if (after.corrals < now_.corrals) advise(Joiner, after.corrals, choice);
    if (after.detours < now_.detours && closesNothing) advise(Looper, after.detours, choice);
    if (after.heat < now_.heat && closesNothing) advise(Cooler, after.heat, choice);
    if (crowd_[stop.cell] < crowd_[from] && (closesNothing || style_.boldOpener)) {
        advise(Opener, crowd_[stop.cell] - 32 * crowd_[from], choice);
    }
    const int opened = now_.corrals > 0 ? routes_.passages().weightReached(stop.cell, stop.side) : 0;
    if (opened > 0) advise(Explorer, -opened, choice);
}

void MovePicker::advise(Advisor advisor, int measure, Choice choice) {
    auto& list = advice_[advisor];
    std::size_t& size = advised_[advisor];
    Advice advice{measure, choice};
    for (std::size_t i = 0; i < size; ++i) {
        const bool better = advice.measure != list[i].measure ? advice.measure < list[i].measure
                                                              : advice.choice.bits < list[i].choice.bits;
        if (better) std::swap(advice, list[i]);
    }
    if (size < list.size()) list[size++] = advice;
}

} // namespace sokoban::search
