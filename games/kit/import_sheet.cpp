#include "kit/session.hpp"
#include "kit/sheet.hpp"
#include "kit/transfer.hpp"

#include <memory>

namespace kit {

using namespace skiff;

namespace {

void explainRefusal(Screen& screen, const Error& error) {
    screen.showProblem(
        "kit.import",
        concat(screen.tr("kit.importFailed"), ' ', screen.causeOf(error, "kit.error.notProgress")),
        printable(error.message));
}

class ImportSheet final : public Sheet {
public:
    ImportSheet(std::shared_ptr<const std::string> file, ImportPlan plan, Function<void()> onDone)
        : file_(std::move(file)), plan_(std::move(plan)), onDone_(std::move(onDone)) {}

private:
    void preload(Loader& load) override {
        Sheet::preload(load);
        if (!session().titles.empty()) use<Translations>().load(session().titles);
    }

    void build() override {
        const Parts parts = frame(tr("kit.import"));
        const auto addLine = [&](std::string_view picture, const char* key, int number) {
            if (number > 0)
                parts.body.label(tr(key, {{"number", number}}), {.icon = icon(picture), .textSize = 15});
        };
        for (const ImportPlan::Tally& tally : plan_.tallies) {
            parts.body.label(tr(concat("game.", tally.game)), {.look = Look::Primary});
            addLine("trophy", "kit.import.records", tally.records);
            addLine("play", "kit.import.games", tally.games);
            addLine("grid", "kit.import.levels", tally.levels);
        }
        if (plan_.settings)
            parts.body.label(tr("kit.import.settings"), {.icon = icon("settings"), .textSize = 15});
        if (plan_.keepsOwn) parts.body.label(tr("kit.import.keepsOwn"), {.look = Look::Quiet});
        button(parts.footer, "", "kit.cancel", [this] { close(); });
        button(parts.footer, "import", "kit.import", [this] { accept(); }, Look::Primary);
    }

    void accept() {
        // Another tab may have played on while the question stood.
        const Result<ImportPlan> plan = ImportPlan::of(*this, *file_);
        const Result<> done = plan ? plan->carryOut(*this) : plan.error();
        if (!done) return explainRefusal(*this, done.error());
        close();
        onDone_();
    }

    std::shared_ptr<const std::string> file_;
    ImportPlan plan_;
    Function<void()> onDone_;
};

} // namespace

void offerImport(Screen& screen, const Result<File>& file, Function<void()> onDone) {
    const Result<ImportPlan> plan = file ? ImportPlan::of(screen, file->bytes) : file.error();
    if (!plan) return explainRefusal(screen, plan.error());
    if (plan->tallies.empty() && !plan->settings) return screen.toast(screen.tr("kit.import.nothing"));
    screen.showSheet(
        makeScene<ImportSheet>(std::make_shared<const std::string>(file->bytes), *plan, std::move(onDone)));
}

} // namespace kit
