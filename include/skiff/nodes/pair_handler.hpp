#pragma once

#include <skiff/core/function.hpp>
#include <skiff/nodes/node.hpp>
#include <skiff/physics/body.hpp>

namespace skiff {

/// What is called when two nodes meet: `[](Node a, Node b) {}`, or `[](Node a, Node b, const Impact& impact)
/// {}`.
class PairHandler : public Function<void(Node, Node, const Impact&)> {
public:
    PairHandler() = default;

    template <detail::CallableAs<void, Node, Node, const Impact&> Callable>
        requires(!std::is_same_v<Callable, PairHandler>)
    PairHandler(Callable callable) : Function(std::move(callable)) {}

    template <detail::CallableAs<void, Node, Node> Callable>
        requires(!detail::CallableAs<Callable, void, Node, Node, const Impact&>)
    PairHandler(Callable callable) {
        if constexpr (!std::is_empty_v<Callable> && std::is_constructible_v<bool, Callable>) {
            if (!callable) return;
        }
        Function::operator=(Function(
            [callable = std::move(callable)](Node a, Node b, const Impact&) mutable { callable(a, b); }));
    }
};

} // namespace skiff
