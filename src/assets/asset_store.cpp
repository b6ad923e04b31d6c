#include "assets/asset_store.hpp"

#include <skiff/core/strings.hpp>

#include <algorithm>
#include <utility>

namespace skiff::detail {

[[gnu::weak]] const char* scaledAssets = ""; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

FrameData LoadedImage::frame(const Rect& area) const {
    return frameOf(texture, size, Rect::at(area.position() * scale, area.size() * scale), scale);
}

void Load::fetch(platform::LoadRequest request, Handler then, std::string fallback) {
    if (state != State::Busy) return;
    request.smooth = !store.pixelArt_;
    ++waiting_;
    const Fetcher::Entry& entry = store.fetcher_.fetch(std::move(request));
    store.waiting_.push_back({++store.lastId_, this, attempt_, &entry, std::move(then), std::move(fallback)});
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
    ++waiting_;
    while (!others.empty() && others.back()->state == State::Done) others.pop_back();
    if (others.empty()) {
        then();
    } else if (Load& other = *others.back(); other.state == State::Busy) {
        other.followers_.emplace_back([this, attempt = attempt_, others, then] {
            if (attempt != attempt_) return;
            await(others, then);
            endWait();
        });
        return;
    } else {
        fail({concat(key, ": needs ", other.key)});
    }
    endWait();
}

void Load::endWait() {
    if (--waiting_ == 0 && state == State::Busy) state = State::Done;
    if (state == State::Busy) return;
    for (const auto& follower : std::exchange(followers_, {})) follower();
}

void Load::fail(Error cause) {
    if (state != State::Busy) return;
    state = State::Failed;
    ++attempt_;
    error = std::move(cause);
    store.errors_.push_back(error);
}

Load& AssetStore::load(AssetKind kind, std::string_view key, Load::Job job) {
    auto known = std::ranges::find_if(
        loads_, [&](const auto& each) { return each->kind == kind && each->key == key; });
    if (known == loads_.end()) known = loads_.insert(known, std::make_unique<Load>(*this, kind, key));
    Load& load = **known;
    if (load.state == Load::State::Done) return load;
    if (needs != nullptr) needs->push_back(&load);
    if (load.state == Load::State::Busy) return load;
    if (!busy() && errors_.empty()) batch_.clear();
    if (load.state == Load::State::Idle) batch_.push_back(&load);
    load.job_ = std::move(job);
    start(load);
    return load;
}

void AssetStore::start(Load& load) {
    load.state = Load::State::Busy;
    load.waiting_ = 0;
    ++load.attempt_;
    errors_.clear();
    for (const auto& other : loads_) {
        if (other->state == Load::State::Failed) errors_.push_back(other->error);
    }
    load.job_(load);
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
    for (const auto& load : loads_) {
        if (load->kind != kind || load->key != key) continue;
        if (load->state == Load::State::Done) return load->asset.get();
        warnings.add(concat("The ", what, " \"", key, "\" has not loaded; ask for it in preload"));
        return nullptr;
    }
    std::vector<std::string_view> known;
    for (const auto& load : loads_) {
        if (load->kind == kind) known.emplace_back(load->key);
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
    const bool listed = concat('\n', scaledAssets, '\n').find(concat('\n', path, '\n')) != std::string::npos;
    const float needed = density * zoom;
    const std::size_t dot = path.rfind('.');
    if (!listed || pixelArt_ || needed < 0.8F || dot == std::string_view::npos) return std::string(path);
    return concat(path.substr(0, dot), needed <= 2.25F ? "@2x" : "@4x", path.substr(dot));
}

float AssetStore::scaleOf(std::string_view path) {
    const std::size_t at = path.rfind('@');
    if (at == std::string_view::npos || !path.substr(std::min(at + 2, path.size())).starts_with("x."))
        return 1;
    return path[at + 1] >= '1' && path[at + 1] <= '9' ? static_cast<float>(path[at + 1] - '0') : 1;
}

void AssetStore::collect(std::vector<Event>& events) const {
    for (const Waiting& waiting : waiting_) {
        if (!waiting.entry->done) continue;
        events.push_back({.type = Event::Loaded, .id = waiting.id, .text = waiting.entry->result.error});
    }
}

bool AssetStore::canApply(const Event& event) const {
    const auto waiting = std::ranges::find(waiting_, event.id, &Waiting::id);
    return event.type != Event::Loaded || waiting == waiting_.end() || waiting->entry->done;
}

void AssetStore::apply(const Event& event) {
    const auto found = std::ranges::find(waiting_, event.id, &Waiting::id);
    if (event.type != Event::Loaded || found == waiting_.end()) return;
    Waiting waiting = std::move(*found);
    waiting_.erase(found);
    Load& load = *waiting.load;
    if (waiting.attempt != load.attempt_) return;

    // In a replay, a file that failed then fails again, and one that fails only now cannot be helped.
    const std::string& cause = event.text.empty() ? waiting.entry->result.error : event.text;
    platform::LoadRequest request = waiting.entry->request;
    if (cause.empty()) {
        waiting.then(*waiting.entry);
    } else if (waiting.fallback.empty() || waiting.fallback == request.path) {
        load.fail({concat(request.path, ": ", cause)});
    } else {
        request.path = waiting.fallback;
        load.fetch(std::move(request), std::move(waiting.then));
    }
    load.endWait();
}

float shareDone(const std::vector<const Load*>& loads) {
    const auto done = std::ranges::count(loads, Load::State::Done, &Load::state);
    return loads.empty() ? 1 : static_cast<float>(done) / static_cast<float>(loads.size());
}

} // namespace skiff::detail
