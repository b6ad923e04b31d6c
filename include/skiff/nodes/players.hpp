#pragma once

#include <skiff/input/player_input.hpp>
#include <skiff/nodes/stage.hpp>

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skiff {

namespace detail {
struct Roster;
} // namespace detail

/// A handle to one player, who works the game's actions with one controller. While there is only one player,
/// every controller works for them. One who has left presses nothing.
///
/// It reads the input of the scene that it came from. In another scene, ask that one's `Players`.
class Player {
public:
    /// A handle to nobody.
    Player() = default;

    /// False once they have left.
    bool alive() const;
    /// From 0 to 3. It stays the same as others come and go.
    int index() const { return index_; }

    /// As in `Input`.
    bool down(std::string_view action) const;
    bool pressed(std::string_view action) const;
    bool released(std::string_view action) const;
    float value(std::string_view action) const;
    float axis(std::string_view negative, std::string_view positive) const {
        return value(positive) - value(negative);
    }
    Vec2 stick(std::string_view name) const;
    /// Where the mouse is, in screen units, if they play with it and not with a gamepad or fingers.
    std::optional<Vec2> mouse() const;
    /// Up to 16 actions and 2 sticks as a plain value. An action that was tapped within the tick is down.
    PlayerInput sample(std::initializer_list<std::string_view> actions,
                       std::initializer_list<std::string_view> sticks = {}) const;

    /// None until they have used one, and while their gamepad is unplugged.
    std::optional<Controller> controller() const;
    /// Gives them a controller, and takes it from whoever had it.
    void setController(Controller controller) const;
    /// False from when their gamepad is unplugged until it is back, or a free controller is used.
    bool connected() const;
    /// Shakes their gamepad, or buzzes the phone that they touch, where it can. Strengths are from 0 to 1,
    /// for both motors or for each; the time is at most 5 s.
    void rumble(float strength, Duration time) const { rumble(strength, strength, time); }
    void rumble(float heavy, float light, Duration time) const;

    /// Ends their part in the game, and frees their controller.
    void leave() const;

    friend bool operator==(const Player&, const Player&) = default;

private:
    friend class Players;
    Player(detail::StageState& stage, detail::Roster& roster, int index);
    unsigned controllers() const;

    detail::StageState* stage_ = nullptr;
    detail::Roster* roster_ = nullptr;
    int index_ = 0;
    int generation_ = 0;
};

/// Up to four players, who stay from scene to scene: `use<Players>()`.
class Players final : public Extension {
public:
    explicit Players(Stage& stage);

    /// In this scene, a press of `action` on a free controller adds a player, until there are `most`.
    void allowJoining(std::string_view action, int most = 4);
    void stopJoining() { most_ = 0; }
    /// Adds a player; nobody, with a warning, if there are four. With no controller, they get the first free
    /// one that is used.
    Player add(std::optional<Controller> controller = {});
    /// Adds players until there are `count`.
    void ensure(int count);

    int count() const;
    /// In order of index.
    std::vector<Player> all() const;
    /// Nobody if no player has this index.
    Player operator[](int index) const;

    /// \name Handlers, which end with this scene
    /// @{

    /// Called now for each player that there is, and later for each new one.
    void onJoin(Function<void(Player)> handler);
    /// Called just before a player leaves.
    void onLeave(Function<void(Player)> handler);
    /// Called when `Player::connected` changes.
    void onConnectionChange(Function<void(Player)> handler);
    /// @}

private:
    void afterUpdate() override;
    void subscribe(Signal<int>& signal, Function<void(Player)> handler);

    detail::StageState& stage_;
    detail::Roster& roster_;
    std::string joinAction_;
    int most_ = 0;
};

} // namespace skiff
