#include "platform/recorded_storage.hpp"

namespace skiff::detail {
namespace {

enum Found : std::uint8_t { Nothing, Item, Failure };

} // namespace

std::vector<std::string> RecordedStorage::names() {
    const std::string answer = journal_->ask(Hasher().add("names"), [this](ByteWriter& out) {
        if (journal_->replaying()) return;
        for (const std::string& name : real_->names()) out.text(name);
    });
    std::vector<std::string> names;
    for (ByteReader in(answer); !in.rest().empty();) names.emplace_back(in.text());
    return names;
}

Result<std::optional<std::string>> RecordedStorage::read(std::string_view name) {
    const std::string answer = journal_->ask(Hasher().add("read", name), [&](ByteWriter& out) {
        if (journal_->replaying()) return;
        const auto item = real_->read(name);
        if (item && !*item) return;
        out.byte(item ? Item : Failure);
        out.text(item ? **item : item.error().message);
    });
    ByteReader in(answer);
    const std::uint8_t found = in.byte();
    if (found == Failure) return Error{std::string(in.text())};
    return found == Nothing ? std::nullopt : std::optional<std::string>(in.text());
}

Result<> RecordedStorage::change(std::string_view name, const Function<Result<>()>& apply) {
    const std::string answer = journal_->ask(Hasher().add("change", name), [&](ByteWriter& out) {
        if (journal_->replaying()) return;
        if (const Result<> result = apply(); !result) out.text(result.error().message);
    });
    if (answer.empty()) return {};
    return Error{std::string(ByteReader(answer).text())};
}

Result<> RecordedStorage::write(std::string_view name, std::string_view bytes) {
    return change(name, [&] { return real_->write(name, bytes); });
}

Result<> RecordedStorage::remove(std::string_view name) {
    return change(name, [&] { return real_->remove(name); });
}

void RecordedStorage::lock() {
    if (!journal_->replaying()) real_->lock();
}

void RecordedStorage::unlock() {
    if (!journal_->replaying()) real_->unlock();
}

} // namespace skiff::detail
