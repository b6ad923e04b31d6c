#include "assets/asset_store.hpp"

#include "replay/journal.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <utility>

namespace skiff::detail {
namespace {

std::string_view firstLine(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

/// Advice for a path that names what the asset step makes a file from.
std::string builtFileHint(std::string_view path) {
    using Endings = std::pair<std::string_view, std::string_view>;
    for (const auto& [source, built] : {Endings{".svg", ".png"},
                                        {".wav", ".mp3"},
                                        {".synth", ".mp3"},
                                        {".font", ".fnt"},
                                        {".atlas.json", ".json"}}) {
        if (path.ends_with(source))
            return concat("; load what the build makes of it, ", path.substr(0, path.size() - source.size()),
                          built);
    }
    return {};
}

} // namespace

FrameData LoadedImage::frame(const Rect& area) const {
    return frameOf(texture, size, Rect::at(area.position() * scale, area.size() * scale), scale);
}

void Load::fetch(platform::LoadRequest request, Handler then, std::string fallback) {
    if (state != State::Busy || !error.message.empty()) return;
    request.smooth = !store.device.pixelArt || request.use.distances();
    ++fetching_;
    const Fetcher::Entry& entry = store.fetcher_.fetch(std::move(request));
    if (std::ranges::count(holding.files, &entry) == 0) holding.files.push_back(&entry);
    // Recordings of format 1 count the fetches, and are older than shaders.
    const int id = kind == AssetKind::Shader ? 0 : ++store.lastId_;
    store.waiting_.push_back({id, this, attempt_, &entry, std::move(then), std::move(fallback)});
}

void Load::fetchBytes(std::string_view path, Function<void(std::string_view)> then) {
    fetch({.path = std::string(path)},
          [then = std::move(then)](const Fetcher::Entry& entry) { then(entry.result.bytes); });
}

void Load::fetchImage(std::string_view path, Function<void(const LoadedImage&)> then, std::string fallback) {
    const auto deliver = [then = std::move(then)](const Fetcher::Entry& entry) {
        then({entry.request.texture, toVec2(entry.result.size), AssetStore::scaleOf(entry.request.path)});
    };
    fetch({.kind = platform::LoadRequest::Image, .path = store.resolutionOf(path)}, deliver,
          std::move(fallback));
}

void Load::await(std::vector<Load*> others, Function<void()> then) {
    if (!others.empty()) holding.parts = others;
    awaited_ = std::move(others);
    finish_ = std::move(then);
}

Load* Load::obstacle() const {
    for (std::size_t index = awaited_.size(); index-- > 0;) {
        if (awaited_[index]->state != State::Done) return awaited_[index];
    }
    return nullptr;
}

void Load::fail(Error cause) {
    if (state != State::Busy || !error.message.empty()) return;
    ++attempt_;
    fetching_ = 0;
    awaited_.clear();
    error = std::move(cause);
}

void Load::changeSource(std::string_view source) {
    if (state == State::Done ? asset != nullptr : !!holding.refetch)
        formers_.push_back({source_, std::move(asset), std::move(holding)});
    holding = {};
    source_ = source;
    state = State::Idle;
    const auto former = std::ranges::find(formers_, source, &Former::source);
    if (former == formers_.end()) return;
    asset = std::move(former->asset);
    holding = std::move(former->holding);
    formers_.erase(former);
    ++attempt_;
    if (!holding.refetch) state = State::Done;
}

std::uint32_t& AssetStore::numberOf(AssetKind kind, std::string_view key) const {
    return numbers_[Hasher().add(kind, key).value()];
}

bool AssetStore::busy() const {
    return std::ranges::find(batch_, Load::State::Busy, &Load::state) != batch_.end();
}

Load& AssetStore::load(AssetKind kind, std::string_view key, std::string_view source, Load::Job job) {
    std::uint32_t& number = numberOf(kind, key);
    if (number == 0) {
        loads_.emplace_back(std::make_unique<Load>(*this, kind, key))->indirect_ = true;
        number = static_cast<std::uint32_t>(loads_.size());
    }
    Load& load = *loads_[number - 1];
    if (!source.empty() && source != load.source_ && firstLine(source) != key) {
        if (hasDebugTools && load.state == Load::State::Busy &&
            (needs == nullptr || std::ranges::count(*needs, &load) > 0)) {
            warnings.add(concat("The key \"", key, "\" was given ", firstLine(source), " while ",
                                firstLine(load.source_), " was still loading; give each file its own key"));
        }
        if (load.starts_ > 0) std::erase(batch_, &load);
        load.changeSource(source);
    }
    if (load.state == Load::State::Done) return load;
    if (needs != nullptr) needs->push_back(&load);
    if (!handling_) {
        if (!busy() && errors_.empty()) batch_.clear();
        if (std::exchange(load.indirect_, false) || load.state == Load::State::Idle) batch_.push_back(&load);
    }
    if (load.state == Load::State::Busy) return load;
    load.job_ = load.holding.refetch ? load.holding.refetch : std::move(job);
    start(load);
    return load;
}

void AssetStore::start(Load& load) {
    load.state = Load::State::Busy;
    load.error = {};
    load.fetching_ = 0;
    load.await({}, {});
    ++load.attempt_;
    ++load.starts_;
    if (!errors_.empty()) {
        errors_.clear();
        for (const auto& other : loads_) {
            if (other->state == Load::State::Failed) errors_.push_back(other->error);
        }
    }
    load.job_(load);
    if (load.fetching_ == 0 && load.obstacle() == nullptr) end(load);
}

void AssetStore::loadLast(Function<void()> start) {
    // Such a recording knows its files by the order in which they were fetched.
    if (journal_.replayingFormat1()) return start();
    last_ = [earlier = std::move(last_), start = std::move(start)] {
        if (earlier) earlier();
        start();
    };
}

void AssetStore::retry() {
    for (const auto& load : loads_) {
        if (load->state == Load::State::Failed) start(*load);
    }
}

void AssetStore::forgetFailures() {
    for (const auto& load : loads_) {
        if (load->state == Load::State::Failed) load->state = Load::State::Idle;
    }
    std::erase_if(batch_, [](const Load* load) { return load->state == Load::State::Idle; });
    errors_.clear();
}

Asset* AssetStore::find(AssetKind kind, std::string_view key, std::string_view what) const {
    if (const std::uint32_t number = numberOf(kind, key); number != 0) {
        if (const Load& load = *loads_[number - 1]; load.state == Load::State::Done) return load.asset.get();
        warnings.add(concat("The ", what, " \"", key, "\" has not loaded; ask for it in preload"));
        return nullptr;
    }
    std::vector<std::string_view> known;
    for (const auto& load : loads_) {
        if (load->kind == kind) known.emplace_back(load->key);
        if (hasDebugTools && load->key == key) {
            warnings.add(concat('"', key, "\" is no ", what, ": it was loaded as another kind of file"));
            return nullptr;
        }
    }
    warnings.add(concat("There is ", unknownName(what, key, known)));
    return nullptr;
}

bool AssetStore::has(std::string_view key) const {
    return std::ranges::any_of(
        loads_, [key](const auto& load) { return load->key == key && load->state == Load::State::Done; });
}

std::string AssetStore::resolutionOf(std::string_view path) const {
    // Sprites are often drawn larger than they are made and windows grow, so 1x is for small screens only.
    const float needed = density * zoom;
    const std::size_t dot = path.rfind('.');
    if (device.pixelArt || needed < 0.8F || dot == std::string_view::npos) return std::string(path);
    const std::string list = concat('\n', scaledAssets, '\n');
    const auto listed = [&list](std::string_view name) {
        return list.find(concat('\n', name, '\n')) != std::string::npos;
    };
    for (const bool finest : {needed > 2.25F, needed <= 2.25F}) {
        std::string variant = concat(path.substr(0, dot), finest ? "@4x" : "@2x", path.substr(dot));
        if (listed(path) || listed(variant)) return variant;
    }
    return std::string(path);
}

float AssetStore::scaleOf(std::string_view path) {
    const std::size_t at = path.rfind('@');
    if (at == std::string_view::npos || !path.substr(std::min(at + 2, path.size())).starts_with("x."))
        return 1;
    return path[at + 1] >= '1' && path[at + 1] <= '9' ? static_cast<float>(path[at + 1] - '0') : 1;
}

bool AssetStore::prepare(const std::vector<Event>& events) {
    // Any load may end in a replay's next tick, so it takes every file first. Format 1 has events for them.
    const auto hasEvent = [this](const Waiting& waiting) {
        return journal_.replayingFormat1() && waiting.id != 0;
    };
    for (bool more = !waiting_.empty(); more;) {
        std::vector<Waiting> arrived;
        for (Waiting& waiting : std::exchange(waiting_, {}))
            (waiting.entry->done && !hasEvent(waiting) ? arrived : waiting_).push_back(std::move(waiting));
        for (Waiting& waiting : arrived) handle(std::move(waiting), {});
        more = journal_.replaying() && !arrived.empty();
    }
    return !journal_.replaying() || std::ranges::all_of(waiting_, [&](const Waiting& waiting) {
        const auto ends = [&](const Event& event) {
            return event.type == Event::Loaded && event.id == waiting.id;
        };
        return hasEvent(waiting) && (waiting.entry->done || std::ranges::none_of(events, ends));
    });
}

void AssetStore::apply(const Event& event) {
    if (event.type != Event::Loaded) return;
    const auto found = std::ranges::find(waiting_, event.id, &Waiting::id);
    if (found == waiting_.end()) return;
    Waiting waiting = std::move(*found);
    waiting_.erase(found);
    handle(std::move(waiting), event.text);
}

void AssetStore::handle(Waiting waiting, std::string_view recordedFailure) {
    Load& load = *waiting.load;
    if (waiting.attempt != load.attempt_) return;
    --load.fetching_;
    const std::string_view cause = recordedFailure.empty() ? waiting.entry->result.error : recordedFailure;
    platform::LoadRequest request = waiting.entry->request;
    if (cause.empty()) {
        handling_ = true;
        waiting.then(*waiting.entry);
        handling_ = false;
        return;
    }
    if (waiting.failure.empty())
        waiting.failure = concat(request.path, ": ", cause, hasDebugTools ? builtFileHint(request.path) : "");
    if (waiting.fallback.empty() || waiting.fallback == request.path) return load.fail({waiting.failure});
    request.path = waiting.fallback;
    load.fetch(std::move(request), std::move(waiting.then));
    if (!waiting_.empty()) waiting_.back().failure = waiting.failure;
}

void AssetStore::update() {
    if (sweep_ != nullptr && holdersChanged) sweep_(*this);
    if (last_ && !busy()) std::exchange(last_, {})();
    // Those that await others go last, and so end in the same tick as those do.
    for (const bool awaiting : {false, true}) {
        // NOLINTNEXTLINE(modernize-loop-convert): the list may grow
        for (std::size_t index = 0; index < loads_.size(); ++index) {
            Load& load = *loads_[index];
            if (load.state == Load::State::Busy && load.awaited_.empty() != awaiting) poll(load);
        }
    }
}

void AssetStore::poll(Load& load) {
    const Hasher question = Hasher().add("loaded", load.kind, std::string_view(load.key), load.starts_);
    const std::string answer = journal_.pollLoad(question, [&](ByteWriter& out) {
        // A replay has all the files, and starts indirect loads early. Those end with the one that awaits
        // them.
        const Load* obstacle = load.obstacle();
        const bool waits = journal_.replaying() && !journal_.replayingFormat1()
                               ? load.indirect_
                               : obstacle != nullptr && obstacle->state == Load::State::Busy;
        if (load.fetching_ == 0 && !waits) out.text(load.error.message);
    });
    if (answer.empty()) return;
    // In a replay, a load that failed then fails again, and one that fails only now cannot be helped.
    if (const std::string_view failure = ByteReader(answer).text(); !failure.empty()) {
        load.error = {};
        load.fail({std::string(failure)});
    }
    end(load);
}

void AssetStore::end(Load& load) {
    if (load.fetching_ > 0) return;
    while (Load* obstacle = load.obstacle()) {
        if (obstacle->state == Load::State::Busy) end(*obstacle);
        if (obstacle->state == Load::State::Busy) return;
        if (obstacle->state != Load::State::Done) load.fail({concat(load.key, ": needs ", obstacle->key)});
    }
    if (load.error.message.empty() && load.finish_) load.finish_();
    load.await({}, {});
    load.state = load.error.message.empty() ? Load::State::Done : Load::State::Failed;
    if (load.state != Load::State::Failed) return;
    errors_.push_back(load.error);
    // No scene waits for music, so none would tell.
    if (load.kind == AssetKind::Sound) warnings.add(load.error.message);
}

float shareDone(const std::vector<const Load*>& loads) {
    const auto done = std::ranges::count(loads, Load::State::Done, &Load::state);
    return loads.empty() ? 1 : static_cast<float>(done) / static_cast<float>(loads.size());
}

} // namespace skiff::detail
