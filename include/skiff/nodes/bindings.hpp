#pragma once

#include <skiff/nodes/stage.hpp>
#include <skiff/storage/saves.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace skiff {

/// The player's own choice of controls, kept in a save. What `Input::bind` gave an action is its default.
///
/// It is a small value that any scene can make, and must not outlive that scene.
class Bindings {
public:
    /// For these actions, or with none named for all that are bound. Two of them never come to share a
    /// control. It uses the save's members "keys.ACTION", and leaves its others alone.
    explicit Bindings(const Stage& stage, std::vector<std::string> actions = {}, Save save = {"controls"});

    /// Gives the actions the controls that the player chose. Call it after binding the defaults.
    void load() const { apply(chosen()); }

    /// Another of the actions that has this control; empty if none has.
    std::string conflict(std::string_view action, Control control) const;
    /// Binds `control` in place of the action's first of the same device, and saves that. Returns the
    /// `conflict`, which loses the control; if that was its last of that device, it gets the one given up.
    std::string rebind(std::string_view action, Control control) const;
    /// The same with no save and no regard for conflicts, as `Panel::keyBinder` does before its handler.
    static void rebindForNow(const Stage& stage, std::string_view action, Control control);
    /// Goes back to the defaults, and saves that.
    void reset() const { restore({}); }

    /// What is saved now, and going back to that, for an undo.
    Json chosen() const;
    void restore(const Json& earlier) const;

private:
    void apply(const Json& choices) const;

    const Stage* stage_;
    std::vector<std::string> actions_;
    Save save_;
};

} // namespace skiff
