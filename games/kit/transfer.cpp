#include "kit/transfer.hpp"

#include "kit/session.hpp"

#include <algorithm>

namespace kit {

using namespace skiff;

namespace {

/// For each save that the latest import changed, a fingerprint of what it left there.
Save importNote() {
    return {"arcade.import", 1};
}

std::string fingerprintOf(const Json& value) {
    return concat(Hasher().add(std::string_view(value.toText())).value());
}

Merged mergeOwnSave(const SaveDifference& save) {
    if (save.name == Settings::saveName) return {Merged::Setting, save.incoming};
    if (save.name != Settings::hintsName) return Merged::unlessPresent(Merged::Setting, save);
    Json seen = save.present;
    for (const Json::Member& hint : save.incoming.members()) seen.set(hint.key, true);
    return {Merged::Setting, seen};
}

} // namespace

Merged Merged::unlessPresent(Kind kind, const SaveDifference& save) {
    return {kind, save.present.isNull() ? save.incoming : save.present};
}

Result<ImportPlan> ImportPlan::of(Stage& stage, std::string_view file) {
    Result<std::vector<SaveDifference>> differences = stage.saves().compare(file);
    if (!differences) return differences.error();
    const Session& session = stage.shared<Session>();
    const std::span<const GameInfo> games =
        session.games.empty() ? std::span(session.game, session.game != nullptr ? 1 : 0) : session.games;

    ImportPlan plan;
    for (SaveDifference& save : *differences) {
        if (save.name == importNote().name) continue;
        // All saves are of version 1 so far. What a later release made of one cannot be weighed here.
        if (save.incomingVersion > 1 || save.presentVersion > 1) return Error{"a later version wrote it"};
        const auto game = std::ranges::find(games, save.name.substr(0, save.name.find('.')), &GameInfo::id);
        const bool ofGame = game != games.end() && game->merge != nullptr;
        Merged merged = ofGame ? game->merge(save) : mergeOwnSave(save);
        if (merged.value == save.present) {
            plan.keepsOwn = plan.keepsOwn || merged.kind != Merged::Setting;
            continue;
        }
        plan.settings = plan.settings || save.name == Settings::saveName;
        if (merged.kind != Merged::Setting) {
            // The saves come sorted, so those of one game come together.
            if (plan.tallies.empty() || plan.tallies.back().game != game->id)
                plan.tallies.push_back({game->id});
            Tally& tally = plan.tallies.back();
            (merged.kind == Merged::Record ? tally.records
                                           : (merged.kind == Merged::Game ? tally.games : tally.levels)) +=
                merged.count;
        }
        save.incoming = std::move(merged.value);
        plan.changes.push_back(std::move(save));
    }
    return plan;
}

Result<> ImportPlan::carryOut(Stage& stage) const {
    Json note;
    for (const SaveDifference& save : changes) note.set(save.name, fingerprintOf(save.incoming));
    if (Result<> imported = stage.saves().importSome(changes); !imported) return imported;
    stage.saves().write(importNote(), note);
    return {};
}

bool canUndoImport(Stage& stage) {
    return !stage.saves().read(importNote()).isNull();
}

Result<> undoImport(Stage& stage) {
    Saves& saves = stage.saves();
    const Json note = saves.read(importNote());
    // With no saves before it, an import leaves no backup.
    const std::string backup = saves.beforeImport();
    auto earlier = backup.empty() ? Result(std::vector<SaveDifference>()) : saves.compare(backup);
    if (!earlier) return earlier.error();
    std::vector<SaveDifference> restored{{importNote().name}};
    for (const auto& [name, fingerprint] : note.members()) {
        if (fingerprintOf(saves.read({name})) != fingerprint.text()) continue;
        const auto before = std::ranges::lower_bound(*earlier, name, {}, &SaveDifference::name);
        restored.push_back(before != earlier->end() && before->name == name ? *before : SaveDifference{name});
    }
    return saves.importSome(restored);
}

} // namespace kit
