#include "replay/recorded_storage.hpp"
#include "stage/services.hpp"

#include <skiff/storage/saves.hpp>

namespace skiff::detail {
namespace {

class RecordedSaves final : public SaveService {
public:
    RecordedSaves(Services& services, std::string_view gameId)
        : storage_(services.host.storage(), services.journal), saves_(storage_, gameId, &services.warnings) {}

    Saves& saves() override { return saves_; }
    void handle(const Event& event) override { saves_.handle(event); }
    std::vector<std::string> staleItems() override { return storage_.staleItems(); }

private:
    RecordedStorage storage_;
    Saves saves_;
};

} // namespace

Saves& Services::saves() {
    if (!saveService) {
        saveService = std::make_unique<RecordedSaves>(*this, run.gameId);
        for (const Event& event : std::exchange(storageNews_, {})) saveService->handle(event);
    }
    return saveService->saves();
}

} // namespace skiff::detail
