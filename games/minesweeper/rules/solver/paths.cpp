#include "minesweeper/rules/solver/paths.hpp"

#include <algorithm>
#include <bit>

namespace mines {
namespace {

/// States or edges handled between chances to pause.
constexpr int batch = 256;

/// Past this, rounding tiny probabilities up to keep them above zero could show in the result.
constexpr double mostFillings = 1e200;

/// `ways[mines][safe]` is the number of ways to arrange that many of each in a box.
constexpr auto ways = [] {
    std::array<std::array<double, 9>, 9> table{};
    for (std::size_t m = 0; m < table.size(); ++m) {
        for (std::size_t s = 0; s < table.size(); ++s) {
            table[m][s] = m == 0 || s == 0 ? 1 : table[m - 1][s] + table[m][s - 1];
        }
    }
    return table;
}();

} // namespace

Job<bool> Paths::count(const Frontier* frontier) {
    tooLarge_ = false;
    const bool connected = co_await connect(frontier);
    if (!connected || !allocateCounts()) co_return false;
    shares_.assign(frontier->boxes().size(), {});
    co_await budget_->spend(std::ssize(forward_) / 2);
    for (std::span<const Edge> rest = edges_; !rest.empty();) {
        const std::size_t size = std::min<std::size_t>(rest.size(), batch);
        co_await budget_->spend(pushForward(rest.first(size)));
        rest = rest.subspan(size);
    }
    co_return listRegions();
}

Job<bool> Paths::weigh() {
    for (std::span<const Edge> rest = edges_; !rest.empty();) {
        const std::size_t size = std::min<std::size_t>(rest.size(), batch);
        co_await budget_->spend(pullBack(rest.last(size)));
        rest = rest.first(rest.size() - size);
    }
    co_return true;
}

Job<bool> Paths::connect(const Frontier* frontier) {
    states_.assign(1, {});
    edges_.clear();
    ends_.clear();
    table_.assign(128, 0);
    int from = 0;
    for (int box = 0; box < std::ssize(frontier->boxes()); ++box) {
        const int layer = static_cast<int>(states_.size());
        const std::size_t mostStates =
            static_cast<std::size_t>(layer - from) * (frontier->boxes()[box].size + 1);
        if (table_.size() < 2 * mostStates) table_.assign(std::bit_ceil(2 * mostStates), 0);
        while (from < layer) {
            const int end = std::min(from + batch, layer);
            expand(*frontier, box, from, end, layer);
            tooLarge_ = graphBytes() > memory_;
            if (tooLarge_) co_return false;
            co_await budget_->spend(std::int64_t{6} * (end - from));
            from = end;
        }
        if (std::ssize(states_) == layer) co_return false;
        if (frontier->boxes()[box].endsRegion) {
            ends_.push_back(from++);
            states_.emplace_back();
        }
    }
    co_return true;
}

void Paths::expand(const Frontier& frontier, int box, int from, int end, int layer) {
    const int size = frontier.boxes()[box].size;
    const std::span<const Frontier::Link> links = frontier.linksOf(frontier.boxes()[box]);
    Key perMine{};
    Key finished{};
    for (const Frontier::Link link : links) {
        const std::uint64_t unit = std::uint64_t{1} << (link.slot % 16 * 4);
        perMine[link.slot / 16] += unit;
        if (link.room == 0) finished[link.slot / 16] += unit * link.need;
    }
    for (; from < end; ++from) {
        const State state = states_[from];
        int fewest = 0;
        int most = size;
        for (const Frontier::Link link : links) {
            const int lacking =
                link.need - static_cast<int>(state.key[link.slot / 16] >> (link.slot % 16 * 4) & 15);
            fewest = std::max(fewest, lacking - link.room);
            most = std::min(most, lacking);
        }
        for (int mines = fewest; mines <= most; ++mines) {
            const Key key{state.key[0] + perMine[0] * mines - finished[0],
                          state.key[1] + perMine[1] * mines - finished[1]};
            const int to = reach(key, state.fewest + mines, state.most + mines, layer);
            edges_.push_back({from, to, static_cast<std::uint16_t>(box), static_cast<std::uint8_t>(mines),
                              static_cast<std::uint8_t>(size - mines)});
        }
    }
}

int Paths::reach(Key key, int fewest, int most, int layer) {
    constexpr std::uint64_t spread = 0x9e3779b97f4a7c15U;
    const std::uint64_t mixed = key[0] + key[1] * spread;
    for (auto probe = static_cast<std::uint32_t>((mixed ^ mixed >> 29) * spread >> 36);; ++probe) {
        int& entry = table_[probe & (table_.size() - 1)];
        if (entry < layer) {
            entry = static_cast<int>(states_.size());
            states_.push_back({key, fewest, most});
            return entry;
        }
        State& state = states_[entry];
        if (state.key[0] != key[0] || state.key[1] != key[1]) continue;
        state.fewest = std::min(state.fewest, fewest);
        state.most = std::max(state.most, most);
        return entry;
    }
}

std::size_t Paths::graphBytes() const {
    // Fixed figures, not sizeof, so that every host gives up at the same point.
    return states_.size() * 32 + edges_.size() * 12 + table_.size() * 4;
}

bool Paths::allocateCounts() {
    const std::size_t room = (memory_ - graphBytes()) / 16;
    std::size_t total = 0;
    for (State& state : states_) {
        state.first = static_cast<int>(total);
        total += state.most - state.fewest + 1;
        tooLarge_ = total > room;
        if (tooLarge_) return false;
    }
    forward_.assign(total, 0);
    backward_.assign(total, 0);
    forward_[0] = 1;
    for (const int end : ends_) forward_[states_[end + 1].first] = 1;
    return true;
}

int Paths::pushForward(std::span<const Edge> edges) {
    int work = 0;
    for (const Edge& edge : edges) {
        const State& from = states_[edge.from];
        const State& to = states_[edge.to];
        const int target = to.first + from.fewest + edge.mines - to.fewest;
        const double arrangements = ways[edge.mines][edge.safe];
        const int counts = from.most - from.fewest + 1;
        for (int i = 0; i < counts; ++i) forward_[target + i] += forward_[from.first + i] * arrangements;
        work += 4 + counts;
    }
    return work / 4;
}

int Paths::pullBack(std::span<const Edge> edges) {
    int work = 0;
    for (std::size_t index = edges.size(); index-- > 0;) {
        const Edge& edge = edges[index];
        const State& from = states_[edge.from];
        const State& to = states_[edge.to];
        const int target = to.first + from.fewest + edge.mines - to.fewest;
        const double arrangements = ways[edge.mines][edge.safe];
        const int counts = from.most - from.fewest + 1;
        double chance = 0;
        for (int i = 0; i < counts; ++i) {
            const double onward = backward_[target + i] * arrangements;
            backward_[from.first + i] += onward;
            chance += forward_[from.first + i] * onward;
        }
        shares_[edge.box].mines += chance * edge.mines;
        shares_[edge.box].safe += chance * edge.safe;
        work += 4 + counts;
    }
    return work / 4;
}

bool Paths::listRegions() {
    regions_.clear();
    for (const int end : ends_) {
        const State& state = states_[end];
        const std::size_t counts = state.most - state.fewest + 1;
        regions_.push_back(
            {state.fewest, {&forward_[state.first], counts}, {&backward_[state.first], counts}});
    }
    tooLarge_ = std::ranges::any_of(forward_, [](double fillings) { return fillings > mostFillings; });
    return !tooLarge_;
}

} // namespace mines
