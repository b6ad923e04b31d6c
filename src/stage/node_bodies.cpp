#include "stage/node_bodies.hpp"

#include "physics/map_shapes.hpp"
#include "scene/scene_graph.hpp"
#include "stage/followed_tiles.hpp"

namespace skiff::detail {
namespace {

Transform ownStretch(NodeRef node) {
    const Transform toWorld = ownToWorld(node);
    return {toWorld.across, toWorld.down, {}};
}

Vec2 scaleOf(const Transform& stretch) {
    return {length(stretch.across), length(stretch.down)};
}

} // namespace

BodyId NodeBodies::add(Node node, BodyOptions options) {
    const NodeRef found = NodeStore::find(node);
    if (!found) return {};
    const Rect own = options.box.empty() ? node.bounds().moved(-node.position()) : options.box;
    const GroupPlace place = GroupPlaces().around(found);
    options.box = (place.plain ? own : place.stretch()(own)).moved(place.worldOf(node.position()));
    if (!place.plain) options.rise *= options.box.height / own.height;
    const BodyId body = world_.add(options);
    link(node, body) = {own, place.stretch(), nullptr};
    links_[body.index].plain = place.plain;
    return body;
}

BodyId NodeBodies::addTiles(Node node, TileGrid tiles) {
    if (!node.alive()) return {};
    const BodyId body = world_.addTiles({.layers = tiles.layers, .value = tiles.value});
    link(node, body).tiles = followTiles(node, std::move(tiles), [this, body](std::optional<Vec2i> cell) {
        if (!nodeOf(body).alive()) return;
        if (!cell) return layTiles(links_[body.index]);
        const Fit& fit = fits_[body.index];
        Collider whole;
        std::vector<Collider> pieces;
        for (const Collider& piece : physics::piecesIn(*fit.tiles, *cell, whole))
            pieces.push_back(scaledPiece(piece, scaleOf(fit.stretch)));
        world_.setTilePieces(body, *cell, pieces);
    });
    layTiles_ = &NodeBodies::layTiles;
    layTiles(links_[body.index]);
    handlers.standForTiles(node);
    if (const Node view = viewAround(node); view.alive()) handlers.standForTiles(view);
    return body;
}

void NodeBodies::layTiles(Link& link) {
    const NodeRef node = NodeStore::find(link.node);
    Fit& fit = fits_[link.body.index];
    fit.stretch = ownStretch(node);
    if (fit.stretch.across.y != 0 || fit.stretch.across.x < 0 || fit.stretch.down.y < 0)
        SceneGraph::of(node).warnings.add(
            "Solid tiles cannot be turned or mirrored, so these collide upright");
    TileGrid grid = scaledTiles(*fit.tiles, scaleOf(fit.stretch));
    link.nodeAt = GroupPlaces().around(node).worldOf(link.node.position());
    grid.position += link.nodeAt;
    world_.replaceTiles(link.body, std::move(grid));
    link.bodyAt = cornerOf(link.body);
    link.offset = link.bodyAt - link.nodeAt;
}

NodeBodies::Fit& NodeBodies::link(Node node, BodyId body) {
    if (const BodyId old = bodyOf(node)) {
        world_.remove(old);
        links_[old.index] = {};
    }
    const NodeRef found = NodeStore::find(node);
    takeTeleport(found);
    const Vec2 nodeAt = GroupPlaces().around(found).worldOf(node.position());
    if (found.index >= bodyOfNode_.size()) bodyOfNode_.resize(found.index + 1);
    if (body.index >= links_.size()) links_.resize(body.index + 1);
    fits_.resize(links_.size());
    // The slot's last body may have been removed in this very tick, and its node must still go with it.
    if (const Node orphan = links_[body.index].node; orphan != node) orphan.destroy();

    links_[body.index] = {node, body, cornerOf(body) - nodeAt, nodeAt, cornerOf(body)};
    bodyOfNode_[found.index] = body;
    return fits_[body.index] = {};
}

// Sizes a body for its group's new scale or rotation, around where its node was.
void NodeBodies::refit(Link& link, const GroupPlace& place) {
    Fit& fit = fits_[link.body.index];
    if (fit.stretch == place.stretch()) return;
    BodyOptions options = world_.options(link.body);
    // The game may have given it another box meanwhile.
    if (distance(options.box.size(), fit.stretch(fit.box).size()) > 0.01F)
        fit.box = fit.stretch.inverse()(Rect::at(link.offset, options.box.size()));
    const Rect box = place.stretch()(fit.box);
    const Vec2 shift = box.position() - link.offset;
    options.rise *= box.height / options.box.height;
    options.box = Rect::at(options.box.position() + shift, box.size());
    const bool stayed = cornerOf(link.body) == link.bodyAt;
    world_.setOptions(link.body, options);
    if (stayed) link.bodyAt = cornerOf(link.body);
    link.offset = box.position();
    link.plain = place.plain;
    // A turning group carries what stands on it. One that grows takes all in it along already.
    if (distance(scaleOf(fit.stretch), scaleOf(place.stretch())) > 1e-4F &&
        place.worldOf(link.node.position()) != link.nodeAt)
        NodeStore::find(link.node)->teleported = true;
    fit.stretch = place.stretch();
}

void NodeBodies::takeMoves() {
    // Destroying a node takes its members too, so all of that comes before any body is removed.
    for (const Link& link : links_) {
        if (link.body && state_.find(link.body) == physics::noBody) link.node.destroy();
    }
    GroupPlaces places;
    for (Link& link : links_) {
        const NodeRef node = NodeStore::find(link.node);
        if (!node || state_.find(link.body) == physics::noBody) {
            if (link.body) fits_[link.body.index].tiles = nullptr;
            world_.remove(std::exchange(link, {}).body);
            continue;
        }
        const GroupPlace& place = places.around(node);
        const physics::Body& body = state_[static_cast<int>(link.body.index)];
        if (place.flat) continue;
        if (body.isTiles) {
            if (ownStretch(node) != fits_[link.body.index].stretch) (this->*layTiles_)(link);
        } else if (!place.plain || !link.plain) {
            refit(link, place);
        }

        const Vec2 nodeAt = place.worldOf(node.store->positions[node.index]);
        if (const Vec2 bodyAt = cornerOf(link.body); bodyAt != link.bodyAt) {
            link.node.teleport(place.localOf(bodyAt - link.offset));
            takeTeleport(node);
        } else if (nodeAt == link.nodeAt) {
            continue;
        } else if (takeTeleport(node) || body.dynamic() || body.isTiles) {
            world_.teleport(link.body, nodeAt + link.offset);
        } else {
            world_.moveTo(link.body, nodeAt + link.offset);
        }
    }
}

void NodeBodies::moveNode(Link& link, GroupPlaces& places) {
    const NodeRef node = NodeStore::find(link.node);
    const GroupPlace& place = places.around(node);
    link.bodyAt = cornerOf(link.body);
    if (place.flat) return;
    const Vec2 position = place.localOf(link.bodyAt - link.offset);
    node.store->positions[node.index] = position;
    link.nodeAt = place.worldOf(position);
}

void NodeBodies::step() {
    takeMoves();
    world_.step();
    GroupPlaces places;
    for (Link& link : links_) {
        if (link.body) moveNode(link, places);
    }
    if (tellHandlers_ != nullptr) (this->*tellHandlers_)();
}

void NodeBodies::stop(Node node) {
    const BodyId body = bodyOf(node);
    world_.setVelocity(body, {});
    if (!body || meeting_ == nullptr || (node != meeting_->a.node && node != meeting_->b.node)) return;
    if (body.index < stoppedBy_.size()) stoppedBy_[body.index] = meeting_;
    world_.stopAt(body, meeting_->fraction);
    GroupPlaces places;
    moveNode(links_[body.index], places);
}

} // namespace skiff::detail
