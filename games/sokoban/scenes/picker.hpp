#pragma once

#include "kit/screen.hpp"
#include "sokoban/scenes/level_grid.hpp"

#include <skiff/platform/system.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sokoban {

/// The screen on which a pack and a level are chosen, and where files are imported.
class Picker final : public kit::Screen {
public:
    /// Shows the pack last played.
    Picker() = default;
    /// Imports a file, or says why it could not be had.
    explicit Picker(std::shared_ptr<const skiff::Result<skiff::File>> file) : file_(std::move(file)) {}
    /// Imports the file at a path of this machine.
    explicit Picker(std::string path) : path_(std::move(path)) {}

    /// The pack on show; null while one is being read.
    SharedPack pack() const { return grid_ && !busy() ? grid_->pack() : nullptr; }

private:
    void create() override;
    void build() override;
    void update() override;
    void buildPackRow(skiff::Panel in);
    void refreshTally() const;

    void open(const std::string& id);
    void import(const skiff::Result<skiff::File>& file);
    bool busy() const { return fileName_ || reader_ || writer_; }
    void stopWork();
    void startReading();
    void finishReading();
    void finishImport();
    void turn(int by);

    void showPacks();
    void showImport();
    void refuse(const skiff::Error& error);
    void report(const char* key, std::string text, std::string details);

    std::shared_ptr<const skiff::Result<skiff::File>> file_;
    std::string path_;
    std::vector<PackSummary> shelf_;
    /// The place on the shelf of the pack on show.
    std::size_t shown_ = 0;
    /// A pack comes in stages, each of which may take many ticks. First is its text: from the saves, or else
    /// a file's, which is imported. Then that is read, and an import is stored.
    std::optional<std::string> fileName_;
    std::optional<PackFileReader> stored_;
    skiff::DecodedText importing_;
    std::optional<CollectionReader> reader_;
    Collection imported_;
    std::optional<PackFileWriter> writer_;
    std::optional<LevelGrid> grid_;
    bool focusGrid_ = true;

    skiff::Widget reading_;
    skiff::Widget solved_;
    skiff::Widget stars_;
    skiff::Slider bar_;
    skiff::ListView list_;
};

} // namespace sokoban
