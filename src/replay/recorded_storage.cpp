#include "replay/recorded_storage.hpp"

#include <algorithm>

namespace skiff::detail {
namespace {

/// The first byte of an item's state, before its bytes or the cause. No item has an empty state.
enum class Found : std::uint8_t { Bytes = 1, Failure = 2 };

std::string itemState(Found found, std::string_view text) {
    ByteWriter out;
    out.byte(static_cast<std::uint8_t>(found));
    out.text(text);
    return out.bytes();
}

std::string packNames(const std::vector<std::string>& names) {
    ByteWriter out;
    for (const std::string& name : names) out.text(name);
    return out.bytes();
}

std::vector<std::string> unpackNames(std::string_view packed) {
    std::vector<std::string> names;
    for (ByteReader in(packed); !in.rest().empty();) names.emplace_back(in.text());
    return names;
}

} // namespace

RecordedStorage::Item& RecordedStorage::itemNamed(std::string_view name) {
    return items_[std::string(name)];
}

std::string RecordedStorage::realStateOf(std::string_view name) {
    const auto item = real_->read(name);
    if (!item) return itemState(Found::Failure, item.error().message);
    return item->has_value() ? itemState(Found::Bytes, **item) : std::string();
}

std::string RecordedStorage::refresh(const Hasher& question, std::optional<std::string>& image,
                                     const Function<std::string()>& real) {
    if (!repeatable()) return real();
    const auto look = [&]() -> std::optional<std::string> {
        // A run that has neither read nor written an item has left it as it was.
        const bool untouched = !image && journal_->resumedRun() != nullptr;
        if (journal_->replaying() && !untouched) return image ? std::nullopt : std::optional(std::string());
        std::string now = real();
        return now == image ? std::nullopt : std::optional(std::move(now));
    };
    if (std::optional<std::string> news = journal_->askForNews(question, image.has_value(), look)) {
        if (!news->empty()) journal_->note(Journal::Saves);
        image = std::move(news);
    }
    return image.value_or("");
}

std::vector<std::string> RecordedStorage::names() {
    return unpackNames(refresh(Hasher().add("names"), names_, [this] { return packNames(real_->names()); }));
}

Result<std::optional<std::string>> RecordedStorage::read(std::string_view name) {
    const std::string state =
        refresh(Hasher().add("read", name), itemNamed(name).state, [&] { return realStateOf(name); });
    ByteReader in(state);
    if (static_cast<Found>(in.byte()) == Found::Failure) return Error{std::string(in.text())};
    return state.empty() ? std::nullopt : std::optional<std::string>(in.text());
}

Result<> RecordedStorage::change(std::string_view name, std::string state,
                                 const Function<Result<>()>& apply) {
    const std::string failure = journal_->poll(Hasher().add("change", name), [&](ByteWriter& out) {
        if (journal_->replaying()) return;
        if (const Result<> result = apply(); !result) out.text(result.error().message);
    });
    if (!failure.empty()) return Error{std::string(ByteReader(failure).text())};
    if (!repeatable()) return {};

    Item& item = itemNamed(name);
    const bool listedAsBefore = item.state && item.state->empty() == state.empty();
    if (names_ && !listedAsBefore) {
        std::vector<std::string> names = unpackNames(*names_);
        std::erase(names, name);
        if (!state.empty()) names.insert(std::ranges::lower_bound(names, name), std::string(name));
        names_ = packNames(names);
    }
    item.state = std::move(state);
    return {};
}

Result<> RecordedStorage::write(std::string_view name, std::string_view bytes) {
    return change(name, itemState(Found::Bytes, bytes), [&] { return real_->write(name, bytes); });
}

Result<> RecordedStorage::remove(std::string_view name) {
    return change(name, {}, [&] { return real_->remove(name); });
}

void RecordedStorage::lock() {
    if (!journal_->replaying()) real_->lock();
}

void RecordedStorage::unlock() {
    if (!journal_->replaying()) real_->unlock();
}

std::vector<std::string> RecordedStorage::staleItems() {
    std::vector<std::string> stale;
    for (const auto& [name, item] : items_) {
        if (item.state != realStateOf(name)) stale.push_back(name);
    }
    return stale;
}

} // namespace skiff::detail
