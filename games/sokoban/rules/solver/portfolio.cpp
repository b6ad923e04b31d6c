#include "sokoban/rules/solver/portfolio.hpp"

#include "sokoban/rules/solver/push_search.hpp"

#include <algorithm>

namespace sokoban::search {
namespace {

constexpr std::int64_t stepsPerTurn = 50'000;

enum RoverKind : std::uint8_t {
    AnyOrder,
    WideOpener,
    FromEachStart,
    TowardUnpacker,
    ByDistance,
    RoverKindCount
};

/// Enough for a packing order that needs little parking.
std::int64_t planningSteps(const Maze& maze) {
    return std::max<std::int64_t>(2'000'000,
                                  std::int64_t{100} * maze.size * static_cast<int>(maze.goals.size()));
}

/// A style at random, the same for a number on every host.
Style drawnStyle(int number) {
    std::uint32_t bits = static_cast<std::uint32_t>(number + 2) * 0x9E3779B1U;
    bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    constexpr std::array reaches{0, 4, 7, 20};
    return {.tie = static_cast<Style::Tie>((bits >> 8) % 5),
            .seed = number,
            .openerReach = reaches[bits >> 20 & 3],
            .boldOpener = (bits >> 24 & 1) != 0};
}

} // namespace

Portfolio::Portfolio(const Maze& maze, std::int64_t memoryBytes)
    : maze_(maze), memoryBytes_(memoryBytes), position_(maze.start) {
    // On a small floor the plain searches can see much of the whole game; on a large one they are lost.
    const bool small = maze.size <= 70;
    lanes_[Pusher].share = small ? 10 : 2;
    lanes_[Puller].share = small ? 8 : 1;
    lanes_[Packer].share = small ? 1 : 10;
    lanes_[Unpacker].share = small ? 1 : 2;
    lanes_[Rover].share = small ? 2 : 8;
}

Job<> Portfolio::run() {
    co_await prepare();
    while (outcome_ == Outcome::Open) {
        Role next = RoleCount;
        for (const Role role : {Packer, Pusher, Puller, Unpacker, Rover}) {
            if (lanes_[role].share > 0 && (next == RoleCount || lanes_[role].spent < lanes_[next].spent))
                next = role;
        }
        co_await takeTurn(next);
        if (maze_.meter.bytes > memoryBytes_ && outcome_ == Outcome::Open) co_await makeRoom();
    }
}

Job<> Portfolio::prepare() {
    forward_ = std::make_unique<Guide>(maze_, Motion::Push);
    co_await forward_->prepare(memoryBytes_ / 8);
    co_await forward_->judge->examine(&maze_.start, wall, 20'000);
    if (forward_->judge->verdict()) {
        outcome_ = Outcome::Unsolvable;
        co_return;
    }
    co_await breathe;
    backward_ = std::make_unique<Guide>(maze_, Motion::Pull);
    co_await backward_->prepare(memoryBytes_ / 16);
    co_await open(Pusher);
    co_await open(Puller);
    // The plain searches get a moment first, which is all that an endgame needs.
    lanes_[Packer].spent = stepsPerTurn / 2;
    // Most levels fall to the Packer before the others have paid for their set-up.
    lanes_[Unpacker].spent = lanes_[Rover].spent = planningSteps(maze_) / 4;
}

Job<> Portfolio::takeTurn(Role role) {
    Lane& lane = lanes_[role];
    const std::int64_t before = maze_.meter.steps;
    if (role == Rover && lane.spent >= roverEnd_) lane.search.reset();
    if (!lane.search) co_await open(role);
    Search& search = *lane.search;
    while (outcome_ == Outcome::Open && maze_.meter.steps - before < stepsPerTurn) {
        if (search.exhausted()) {
            outcome_ = Outcome::Unsolvable;
            break;
        }
        co_await search.step();
        if (search.latest() != Search::none) meet(search, search.latest());
    }
    if (search.motion() == Motion::Push) packed_ = std::max(packed_, search.packed());
    lane.spent += (maze_.meter.steps - before) / lane.share;
}

Job<> Portfolio::open(Role role) {
    switch (role) {
    case Pusher: return start(role, std::make_unique<PushSearch>(*forward_));
    case Puller: return start(role, std::make_unique<PushSearch>(*backward_));
    case Packer:
        return openWithPacking(role, {.tie = Style::Tie::Outward, .openerReach = 7, .boldOpener = true},
                               Supply::FarStarts, planningSteps(maze_));
    case Unpacker:
        return start(
            role, std::make_unique<FeatureSearch>(*backward_, Plan(maze_, maze_.start.boxes, {}), Style{}));
    default: return openRover();
    }
}

// The time that a search needs varies wildly with its style, so many short tries beat one long one.
Job<> Portfolio::openRover() {
    const int round = rovers_ / RoverKindCount;
    const int kind = rovers_++ % RoverKindCount;
    // The first wide opener gets six times as long, as it solves more than any other.
    const std::int64_t steps = planningSteps(maze_) * (kind == WideOpener && round == 0 ? 6 : 1)
                               << std::min(round, 20);
    roverEnd_ = lanes_[Rover].spent + steps / lanes_[Rover].share;

    Style style = round > 0 ? drawnStyle(rovers_) : Style{.openerReach = kind == WideOpener ? 20 : 0};
    if (kind == AnyOrder || kind == ByDistance) style.costs = forward_->distances;
    if (kind == AnyOrder) {
        style.penalty = round % 2;
        Plan plan(maze_, maze_.goals, {});
        return start(Rover, std::make_unique<FeatureSearch>(*forward_, std::move(plan), std::move(style)));
    }
    if (kind == TowardUnpacker && lanes_[Unpacker].search) {
        return openToward(static_cast<FeatureSearch*>(lanes_[Unpacker].search.get()), Rover,
                          std::move(style));
    }
    const Supply supply = kind == FromEachStart ? Supply::EachStart : Supply::FarStarts;
    return openWithPacking(Rover, std::move(style), supply, steps / 3);
}

// A packing search that runs out of steps still gives the end of an order, which is the hardest part.
Job<> Portfolio::openWithPacking(Role role, Style style, Supply supply, std::int64_t steps) {
    Unpacking terms(*forward_, *backward_, supply, style.seed);
    FeatureSearch packing(*backward_, Plan(maze_, std::move(terms.base), {}), std::move(terms.style));
    const std::int64_t end = maze_.meter.steps + steps;
    co_await packing.start();
    while (!packing.exhausted() && !packing.planDone() && maze_.meter.steps < end &&
           maze_.meter.bytes < memoryBytes_) {
        co_await packing.step();
    }
    co_await openToward(&packing, role, std::move(style));
}

// Opens a forward search whose plan is the best line of a backward one.
Job<> Portfolio::openToward(FeatureSearch* backward, Role role, Style style) {
    backward->load(backward->best(), position_);
    Plan plan(maze_, position_.boxes, backward->legsAt(backward->best()));
    co_await plan.findDeadlines();
    co_await start(role, std::make_unique<FeatureSearch>(*forward_, std::move(plan), std::move(style)));
}

Job<> Portfolio::start(Role role, std::unique_ptr<Search> search) {
    co_await search->start();
    for (int root = 0; root < search->size(); ++root) {
        meet(*search, root);
        co_await breathe;
    }
    lanes_[role].search = std::move(search);
}

void Portfolio::meet(Search& search, int node) {
    ++positions_;
    search.load(node, position_);
    for (const Lane& lane : lanes_) {
        Search* other = lane.search.get();
        if (other == nullptr || other->motion() == search.motion() || outcome_ != Outcome::Open) continue;
        const int twin = other->find(position_);
        if (twin == Search::none) continue;
        const bool forward = search.motion() == Motion::Push;
        legs_ = forward ? search.legsAt(node) : other->legsAt(twin);
        for (const Leg& leg : forward ? other->legsAt(twin) : search.legsAt(node)) legs_.push_back(leg);
        outcome_ = Outcome::Solved;
    }
}

// The search with the least share gives up its memory.
Job<> Portfolio::makeRoom() {
    Role weakest = RoleCount;
    int running = 0;
    for (const Role role : {Unpacker, Rover, Puller, Pusher, Packer}) {
        if (lanes_[role].share == 0) continue;
        ++running;
        if (weakest == RoleCount || lanes_[role].share < lanes_[weakest].share) weakest = role;
    }
    lanes_[weakest] = {};
    if (running == 1) {
        outcome_ = Outcome::OutOfMemory;
    } else if (weakest == Pusher || weakest == Puller) {
        co_await open(weakest);
    }
}

} // namespace sokoban::search
