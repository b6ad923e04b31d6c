#pragma once

#include "render/brush.hpp"

#include <memory>

namespace skiff::detail {

class Decorator;
struct NodeRef;
struct SceneGraph;
struct Viewpoint;

/// A node or a view that a decorator is drawing.
struct Subject {
    enum Kind : std::uint8_t { OneNode, WholeScene, View, WorldOfView };

    SceneGraph& graph;
    Kind kind;
    Decorator* next;
    /// Null but for a node.
    const NodeRef* node = nullptr;
    /// Null but for a node or a world.
    const Viewpoint* viewpoint = nullptr;
    /// For a view, its area in the brush's units.
    Rect area;

    /// Draws it with the decorators that are left.
    void draw(const Brush& brush) const;
};

/// Changes how a node or a view is drawn. Only the kinds that a game uses are linked.
class Decorator {
public:
    /// The outermost first. Only effects come several to a subject.
    enum class Rank : std::uint8_t { Ignored, Mask, Effect, Flash, Cached, Faded, Still };

    explicit Decorator(Rank rank) : rank(rank) {}
    virtual ~Decorator() = default;

    /// `brush` is in the subject's own coordinates, with its tint and blend.
    virtual void draw(const Brush& brush, const Subject& subject) = 0;
    /// Whether a pointer at this place of the screen can reach the subject.
    virtual bool admits(const SceneGraph& /*graph*/, Vec2 /*screen*/) const { return true; }

    const Rank rank;
    /// It is passed over.
    bool idle = false;
    /// Tells it from every other of its scene, where a handle must.
    std::uint32_t serial = 0;
    std::unique_ptr<Decorator> inner;
};

/// The decorators of one node or view.
class Decorators {
public:
    /// The outermost that is not idle, or null.
    Decorator* active() const { return firstActive(outermost_.get()); }
    static Decorator* firstActive(Decorator* from) {
        while (from != nullptr && from->idle) from = from->inner.get();
        return from;
    }
    bool admit(const SceneGraph& graph, Vec2 screen) const;

    /// Puts it outside any others of its rank.
    Decorator& add(std::unique_ptr<Decorator> decorator);
    /// Null if there is none.
    Decorator* find(Decorator::Rank rank, std::uint32_t serial = 0) const;
    void remove(const Decorator* decorator);

    /// The one of class `T`, which is added if there is none.
    template <class T>
    T& use() {
        Decorator* found = find(T::ownRank);
        return static_cast<T&>(found != nullptr ? *found : add(std::make_unique<T>()));
    }

private:
    std::unique_ptr<Decorator> outermost_;
};

} // namespace skiff::detail
