#pragma once

#include "platform/storage.hpp"
#include "replay/journal.hpp"

#include <map>

namespace skiff::detail {

/// Storage whose answers go through the journal. It keeps an image of what the game has read and written,
/// and records an item only where the real one differs from that: at the first read, and after another tab
/// has changed it. A replay runs on the image, and never changes real storage.
class RecordedStorage final : public platform::Storage {
public:
    RecordedStorage(Storage& real, Journal& journal) : real_(&real), journal_(&journal) {}

    std::vector<std::string> names() override;
    Result<std::optional<std::string>> read(std::string_view name) override;
    Result<> write(std::string_view name, std::string_view bytes) override;
    Result<> remove(std::string_view name) override;
    void lock() override;
    void unlock() override;

    /// For live play that takes over from a replay: the items that are not as the game believes.
    std::vector<std::string> staleItems();

private:
    struct Item {
        /// As an answer to a read; nothing if it is unknown.
        std::optional<std::string> state;
    };

    Item& itemNamed(std::string_view name);
    std::string realStateOf(std::string_view name);
    /// Brings `image` up to date with `real()`, or with what the recording says.
    std::string refresh(const Hasher& question, std::optional<std::string>& image,
                        const Function<std::string()>& real);
    Result<> change(std::string_view name, std::string state, const Function<Result<>()>& apply);
    /// False for what a test does between the ticks of a live run, which a replay will not do.
    bool repeatable() const { return journal_->inTick() || journal_->replaying(); }

    Storage* real_;
    Journal* journal_;
    /// Sorted by name.
    std::map<std::string, Item, std::less<>> items_;
    /// As an answer to `names`.
    std::optional<std::string> names_;
};

} // namespace skiff::detail
