#pragma once

#include "platform/journal.hpp"
#include "platform/storage.hpp"

namespace skiff::detail {

/// Storage whose answers go through the journal. A replay gets the recorded ones and touches nothing.
class RecordedStorage final : public platform::Storage {
public:
    RecordedStorage(Storage& real, Journal& journal) : real_(&real), journal_(&journal) {}

    std::vector<std::string> names() override;
    Result<std::optional<std::string>> read(std::string_view name) override;
    Result<> write(std::string_view name, std::string_view bytes) override;
    Result<> remove(std::string_view name) override;
    void lock() override;
    void unlock() override;

private:
    Result<> change(std::string_view name, const Function<Result<>()>& apply);

    Storage* real_;
    Journal* journal_;
};

} // namespace skiff::detail
