#include "scene/decorator.hpp"

#include "scene/node_drawing.hpp"
#include "scene/scene_graph.hpp"

namespace skiff::detail {

void Subject::draw(const Brush& brush) const {
    if (Decorator* decorator = Decorators::firstActive(next)) {
        Subject rest = *this;
        rest.next = decorator->inner.get();
        return decorator->draw(brush, rest);
    }
    switch (kind) {
    case OneNode: return drawBody(*node, brush, *viewpoint);
    case WholeScene: return graph.drawViewsAndHud(brush);
    case View: return graph.drawThroughView(brush);
    case WorldOfView: return graph.drawWorld(brush, *viewpoint);
    }
}

bool Decorators::admit(const SceneGraph& graph, Vec2 screen) const {
    const Decorator* each = outermost_.get();
    while (each != nullptr && each->admits(graph, screen)) each = each->inner.get();
    return each == nullptr;
}

Decorator& Decorators::add(std::unique_ptr<Decorator> decorator) {
    std::unique_ptr<Decorator>* link = &outermost_;
    while (*link && (*link)->rank < decorator->rank) link = &(*link)->inner;
    decorator->inner = std::move(*link);
    *link = std::move(decorator);
    return **link;
}

Decorator* Decorators::find(Decorator::Rank rank, std::uint32_t serial) const {
    Decorator* each = outermost_.get();
    while (each != nullptr && (each->rank != rank || each->serial != serial)) each = each->inner.get();
    return each;
}

void Decorators::remove(const Decorator* decorator) {
    std::unique_ptr<Decorator>* link = &outermost_;
    while (*link && link->get() != decorator) link = &(*link)->inner;
    if (*link) *link = std::move((*link)->inner);
}

} // namespace skiff::detail
