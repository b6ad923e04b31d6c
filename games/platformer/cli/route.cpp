#include "platformer/cli/route.hpp"

#include "platformer/rules/simulation.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <deque>
#include <memory>
#include <queue>
#include <unordered_map>
#include <unordered_set>

namespace platformer {

using namespace skiff;

namespace {

constexpr int holdTicks = 6;
constexpr float cellSize = 32;
// Costs are in cells of distance.
constexpr float costPerTick = 0.02F;
constexpr float costPerVisit = 1.5F;
constexpr float costPerTarget = 60;
constexpr float costPerChange = 0.5F;
constexpr float costPerGate = 15;
constexpr float nearby = 96;
constexpr int unreachable = 1000;

// Dropping through planks is left out, because a touch screen has no button for it.
constexpr std::array<Buttons, 6> choices{{{1}, {1, true}, {-1}, {-1, true}, {0}, {0, true}}};

// The steps from each cell to a target, through all that is not a solid tile.
Grid<int> distancesTo(const Level& level, Vec2 target) {
    Grid<int> distances(toCell(level.bounds.size() / cellSize), unreachable);
    std::deque<std::pair<Vec2i, int>> open{{toCell((target - level.bounds.position()) / cellSize), 0}};
    std::vector<BodyId> found;
    for (; !open.empty(); open.pop_front()) {
        const auto [cell, steps] = open.front();
        if (distances.valueOr(cell, 0) != unreachable) continue;
        distances[cell] = std::min(steps, unreachable - 1);
        const Vec2 middle = level.bounds.position() + (toVec2(cell) + Vec2{0.5F, 0.5F}) * cellSize;
        level.terrain.query(Rect::around(middle, {2, 2}), found, layer::ground);
        if (!found.empty()) continue;
        for (const Vec2i way : {Vec2i{1, 0}, Vec2i{-1, 0}, Vec2i{0, 1}, Vec2i{0, -1}})
            open.emplace_back(cell + way, steps + 1);
    }
    return distances;
}

// Best first by the distance to the next target. A place costs more each time it is looked at, so the search
// spreads out of dead ends; moving a crate or opening a gate makes every place new again.
class Search {
public:
    Search(const Level& level, const RouteOptions& options) : level_(level), options_(options) {
        for (const Thing::Kind kind : {Thing::Coin, Thing::Goal}) {
            for (std::size_t index = 0; index < level.things.size(); ++index) {
                if (level.things[index].kind != kind || (kind == Thing::Coin && !options.coins)) continue;
                targets_.emplace_back(index, distancesTo(level, level.things[index].box.center()));
            }
        }
    }

    Result<Moves> run() {
        moments_.push_back({-1, {}, std::make_unique<Simulation>(level_)});
        for (int at = 0, looked = 0; at >= 0 && looked < options_.effort; at = next(), ++looked) {
            if (expand(at)) return movesTo(static_cast<int>(moments_.size()) - 1);
        }
        const Vec2i cell = toCell(level_.things[targets_[furthest_].first].box.center() / cellSize);
        return Error{concat(
            "found no way to the ",
            furthest_ < static_cast<std::size_t>(options_.coins ? level_.coinCount : 0) ? "coin" : "goal",
            " at column ", cell.x, ", row ", cell.y)};
    }

private:
    struct Moment {
        int parent;
        Buttons buttons;
        /// Made only when the moment is looked at, since most never are.
        std::unique_ptr<Simulation> game;
        std::uint64_t place = 0;
        float cost = 0;
        int changes = 0;
    };

    static bool hold(Simulation& game, Buttons buttons) {
        for (int tick = 0; tick < holdTicks; ++tick) game.step(buttons);
        return game.deaths() == 0;
    }

    // Tells apart moments in which the hero, or a thing near it, is `grain` pixels or more elsewhere.
    std::uint64_t keyOf(const Simulation& game, float grain) const {
        const Vec2 feet = game.feet();
        Hasher hasher;
        hasher.add(toCell(feet / grain), toCell(game.hero().velocity() / (grain * 12)),
                   game.hero().grounded());
        hasher.add(options_.coins ? game.coins() : 0);
        for (std::size_t index = 0; index < level_.things.size(); ++index) {
            const Thing& thing = level_.things[index];
            const ThingState& state = game.things()[index];
            const Rect range =
                thing.kind == Thing::Crate
                    ? state.box
                    : enclosing(thing.box, enclosing(state.box, thing.box.moved(thing.travel)));
            if (thing.kind == Thing::Gate) hasher.add(state.on);
            if (thing.kind == Thing::Crate) hasher.add(toCell(state.box.position() / nearby));
            if (!range.grown(nearby).contains(feet)) continue;
            if (grain < cellSize)
                hasher.add(toCell(state.box.position() / grain), state.timer / holdTicks, state.facing);
            if (thing.kind == Thing::Crate) hasher.add(toCell(state.box.position() / grain));
            if (thing.kind == Thing::Platform && game.hero().grounded())
                hasher.add(game.tick() % std::max(thing.ticks, 1) / (grain < cellSize ? holdTicks : 30));
        }
        return hasher.value();
    }

    float costOf(const Simulation& game) {
        std::size_t done = 0;
        while (game.things()[targets_[done].first].on) ++done;
        furthest_ = std::max(furthest_, done);
        float cost = distanceAt(game.feet() - Vec2{0, 14}, done) - costPerTarget * static_cast<float>(done);
        // Gates are usually wanted open, and crates further along.
        for (std::size_t index = 0; index < level_.things.size(); ++index) {
            const ThingState& state = game.things()[index];
            if (level_.things[index].kind == Thing::Gate && !state.on) cost += costPerGate;
            if (level_.things[index].kind == Thing::Crate)
                cost += distanceAt(state.box.center(), targets_.size() - 1);
        }
        return cost + costPerTick * static_cast<float>(game.tick());
    }

    float distanceAt(Vec2 point, std::size_t target) const {
        const Vec2i cell = toCell((point - level_.bounds.position()) / cellSize);
        return static_cast<float>(
            targets_[target].second.valueOr({cell.x, std::max(cell.y, 0)}, unreachable));
    }

    bool expand(int at) {
        const Simulation& from = *moments_[static_cast<std::size_t>(at)].game;
        Simulation game = from;
        for (const Buttons buttons : choices) {
            game = from;
            if (!hold(game, buttons)) continue;
            if (game.finished() && (!options_.coins || game.coins() == level_.coinCount)) {
                moments_.push_back({at, buttons, nullptr});
                return true;
            }
            const std::uint64_t key = keyOf(game, 6) + (buttons.jump ? 1 : 0);
            if (game.finished() || !seen_.insert(key).second) continue;
            const Moment& last = moments_[static_cast<std::size_t>(at)];
            const int changes = last.changes + (buttons != last.buttons ? 1 : 0);
            const float cost = costOf(game) + costPerChange * static_cast<float>(changes);
            moments_.push_back({at, buttons, nullptr, keyOf(game, cellSize), cost, changes});
            open_.emplace(-priority(moments_.back()), static_cast<int>(moments_.size()) - 1);
        }
        return false;
    }

    float priority(const Moment& moment) {
        return moment.cost + costPerVisit * static_cast<float>(visits_[moment.place]);
    }

    int next() {
        while (!open_.empty()) {
            const auto [queued, at] = open_.top();
            open_.pop();
            Moment& moment = moments_[static_cast<std::size_t>(at)];
            if (priority(moment) > -queued) {
                open_.emplace(-priority(moment), at);
                continue;
            }
            ++visits_[moment.place];
            moment.game =
                std::make_unique<Simulation>(*moments_[static_cast<std::size_t>(moment.parent)].game);
            hold(*moment.game, moment.buttons);
            return at;
        }
        return -1;
    }

    Moves movesTo(int at) const {
        Moves moves;
        for (; at > 0; at = moments_[static_cast<std::size_t>(at)].parent) {
            moves.insert(moves.end(), holdTicks, moments_[static_cast<std::size_t>(at)].buttons);
        }
        std::ranges::reverse(moves);
        return moves;
    }

    const Level& level_;
    RouteOptions options_;
    std::vector<std::pair<std::size_t, Grid<int>>> targets_;
    std::size_t furthest_ = 0;
    std::vector<Moment> moments_;
    std::priority_queue<std::pair<float, int>> open_;
    std::unordered_set<std::uint64_t> seen_;
    std::unordered_map<std::uint64_t, int> visits_;
};

} // namespace

Result<Moves> findRoute(const Level& level, const RouteOptions& options) {
    return Search(level, options).run();
}

} // namespace platformer
