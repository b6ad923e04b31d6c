#include "physics/state.hpp"

#include <utility>

namespace skiff {

using namespace detail::physics;

namespace {

constexpr float fastest = 1e7F;

// Keeps a number in range, and makes a NaN the value nearest to zero, so that none can spread.
float sane(float value, float low, float high) {
    return std::clamp(value == value ? value : 0, low, high);
}

Vec2 sane(Vec2 value, float low, float high) {
    return {sane(value.x, low, high), sane(value.y, low, high)};
}

// With room for the usual number of contacts, a steady step allocates nothing, in a world or in its copies.
void reserve(State& state) {
    const std::size_t room = state.bodies.capacity() * 3 + 16;
    state.contacts.reserve(room);
    state.earlierContacts.reserve(room);
    state.overlaps.reserve(state.bodies.capacity() + 16);
    state.oldOverlaps.reserve(state.bodies.capacity() + 16);
    state.scratch.reserve(state.bodies.capacity());
    state.freeSlots.reserve(state.bodies.capacity());
}

void markPlaced(State& state, const Box& area) {
    state.boxes.forEach(area, [&](int index) { state[index].placed = true; });
}

// Puts a body somewhere without a sweep.
void place(State& state, int index, const Box& box) {
    Body& body = state[index];
    if (!body.dynamic() && !body.options.sensor) markPlaced(state, box);
    if (box != state.boxes[index]) {
        body.ground = {};
        body.start = box.corner();
        body.jumped = true;
    }
    state.boxes.put(index, box,
                    body.isTiles ? Among::None : (body.options.crowd ? Among::Crowd : Among::Solids));
    body.placed = true;
}

void configure(Body& body, const BodyOptions& options) {
    BodyOptions& kept = body.options;
    kept = options;
    kept.velocity = options.type == BodyType::Static ? Vec2{} : sane(options.velocity, -fastest, fastest);
    kept.drag = sane(options.drag, 0, 1e9F);
    kept.maxSpeed = sane(options.maxSpeed, 0, fastest);
    kept.gravityScale = sane(options.gravityScale, -1e6F, 1e6F);
    kept.bounce = sane(options.bounce, 0, 1);
    kept.mass = sane(options.mass, 1e-6F, 1e9F);
    body.rise = body.dynamic() || options.sensor ? 0 : toSolid({options.box, options.rise}).rise;
    if (!body.dynamic() || options.sensor) {
        body.ground = {};
        kept.crowd = {};
    }
    kept.round = kept.round || kept.crowd;
}

int takeSlot(State& state) {
    int index = state.size();
    if (state.freeSlots.empty()) {
        state.bodies.emplace_back();
        state.boxes.put(index, {}, Among::None);
        reserve(state);
    } else {
        index = state.freeSlots.back();
        state.freeSlots.pop_back();
    }
    ++state[index].generation;
    return index;
}

TileBody* findTiles(State& state, BodyId tiles) {
    const auto found = std::ranges::find(state.tileBodies, state.find(tiles), &TileBody::index);
    return found != state.tileBodies.end() ? &*found : nullptr;
}

template <class KindIn>
void changeTile(State& state, BodyId tiles, Vec2i cell, KindIn kindIn) {
    TileBody* grid = findTiles(state, tiles);
    if (grid == nullptr || !grid->tiles->contains(cell)) return;
    if (grid->tiles.use_count() > 1) grid->tiles = std::make_shared<Tiles>(*grid->tiles);
    grid->tiles->set(cell, kindIn(*grid->tiles));
    markPlaced(state, grid->tiles->reachOf(cell).moved(state.boxes[grid->index].corner()));
}

} // namespace

World::World(const WorldOptions& options) : state_(std::make_unique<State>()) {
    setOptions(options);
}

World::World(const World& other) : state_(std::make_unique<State>(*other.state_)) {
    reserve(*state_);
}

World& World::operator=(const World& other) {
    if (this == &other) return *this;
    *state_ = *other.state_;
    reserve(*state_);
    return *this;
}

World::~World() = default;

WorldOptions World::options() const {
    return state_->options;
}

void World::setOptions(const WorldOptions& options) {
    const Box bounds = toBox(options.bounds);
    for (Body& body : state_->bodies) body.placed = body.placed || bounds != state_->bounds;
    state_->options = {sane(options.gravity, -1e9F, 1e9F), options.bounds};
    state_->bounds = bounds;
}

BodyId World::add(const BodyOptions& options) {
    const int index = takeSlot(*state_);
    configure((*state_)[index], options);
    place(*state_, index, toBox(options.box));
    return state_->idOf(index);
}

BodyId World::addTiles(TileGrid tiles) {
    const int index = takeSlot(*state_);
    Body& body = (*state_)[index];
    body.isTiles = true;
    configure(body, {.type = BodyType::Static, .layers = tiles.layers, .value = tiles.value});
    state_->tileBodies.push_back({index, nullptr});
    replaceTiles(state_->idOf(index), std::move(tiles));
    return state_->idOf(index);
}

void World::replaceTiles(BodyId tiles, TileGrid grid) {
    TileBody* found = findTiles(*state_, tiles);
    if (found == nullptr) return;
    const Vec2i corner = toUnits(grid.position);
    found->tiles = std::make_shared<Tiles>(std::move(grid));
    place(*state_, found->index, found->tiles->bounds().moved(corner));
    for (Body& other : state_->bodies) other.placed = true;
}

void World::setTile(BodyId tiles, Vec2i cell, std::uint16_t kind) {
    changeTile(*state_, tiles, cell, [kind](Tiles&) { return kind; });
}

void World::setTilePieces(BodyId tiles, Vec2i cell, std::span<const Collider> pieces) {
    changeTile(*state_, tiles, cell, [pieces](Tiles& grid) { return grid.kindWith(pieces); });
}

void World::remove(BodyId body) {
    const int index = state_->find(body);
    if (index == noBody) return;
    std::erase_if(state_->tileBodies, [&](const TileBody& grid) { return grid.index == index; });
    (*state_)[index] = {.generation = body.generation + 1};
    state_->boxes.put(index, {}, Among::None);
    state_->freeSlots.push_back(index);
}

bool World::contains(BodyId body) const {
    return state_->find(body) != noBody;
}

BodyOptions World::options(BodyId body) const {
    const int index = state_->find(body);
    if (index == noBody) return {};
    BodyOptions options = (*state_)[index].options;
    options.box = toRect(state_->boxes[index]);
    return options;
}

void World::setOptions(BodyId body, const BodyOptions& options) {
    const int index = state_->find(body);
    if (index == noBody) return;
    Body& changed = (*state_)[index];
    // Far from the origin a float cannot hold every unit, and handing back the same box must not move it.
    const Box old = state_->boxes[index];
    const bool stays = changed.isTiles || options.box == toRect(old);
    configure(changed, changed.isTiles ? BodyOptions{.type = BodyType::Static,
                                                     .bounce = options.bounce,
                                                     .layers = options.layers,
                                                     .mask = options.mask,
                                                     .value = options.value}
                                       : options);
    place(*state_, index, stays ? old : toBox(options.box));
}

Rect World::box(BodyId body) const {
    const int index = state_->find(body);
    return index == noBody ? Rect{} : toRect(state_->boxes[index]);
}

Vec2 World::velocity(BodyId body) const {
    const int index = state_->find(body);
    return index == noBody ? Vec2{} : (*state_)[index].options.velocity;
}

void World::setVelocity(BodyId body, Vec2 velocity) {
    const int index = state_->find(body);
    if (index == noBody || (*state_)[index].options.type == BodyType::Static) return;
    (*state_)[index].options.velocity = sane(velocity, -fastest, fastest);
    (*state_)[index].obeyedTarget = false;
}

void World::moveTo(BodyId body, Vec2 position) {
    const int index = state_->find(body);
    if (index == noBody || (*state_)[index].isTiles) return;
    (*state_)[index].target = toUnits(position);
    (*state_)[index].hasTarget = true;
}

void World::teleport(BodyId body, Vec2 position) {
    const int index = state_->find(body);
    if (index == noBody) return;
    const Box& box = state_->boxes[index];
    const Vec2i to = toUnits(position);
    const Vec2i corner{std::min(to.x, maxCoordinate - box.width()),
                       std::min(to.y, maxCoordinate - box.height())};
    (*state_)[index].hasTarget = false;
    place(*state_, index, box.moved(corner - box.corner()));
}

void World::dropThrough(BodyId body) {
    const int index = state_->find(body);
    if (index != noBody) (*state_)[index].dropping = true;
}

void World::stopAt(BodyId body, float fraction) {
    const int index = state_->find(body);
    if (index == noBody || (*state_)[index].isTiles) return;
    setVelocity(body, {});
    Body& stopped = (*state_)[index];
    const float gone = std::min(stopped.stoppedAt, 1.0F);
    fraction = sane(fraction, 0, 1);
    if (fraction >= gone) return;
    const Vec2i travel = state_->boxes[index].corner() - stopped.start;
    // Rounded toward its start, so that it ends beside what it met and not in it.
    const auto back = [share = 1 - fraction / gone](int way) {
        const int most = std::abs(way);
        return (way < 0 ? 1 : -1) * std::min(nearest(static_cast<float>(most) * share) + 2, most);
    };
    state_->boxes.shift(index, {back(travel.x), back(travel.y)});
    if (!stopped.options.sensor) markPlaced(*state_, state_->boxes[index]);
    stopped.ground = {};
    stopped.stoppedAt = fraction;
}

void World::step() {
    detail::physics::step(*state_);
}

std::span<const Contact> World::contacts() const {
    return state_->contacts;
}

std::span<const Overlap> World::overlaps() const {
    return state_->overlaps;
}

Touching World::touching(BodyId body) const {
    const int index = state_->find(body);
    return index == noBody ? Touching{} : (*state_)[index].touching;
}

BodyId World::ground(BodyId body) const {
    const int index = state_->find(body);
    return index == noBody || !contains((*state_)[index].ground) ? BodyId{} : (*state_)[index].ground;
}

} // namespace skiff
