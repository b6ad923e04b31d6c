#include "lighting/casters.hpp"

#include <algorithm>
#include <cmath>

namespace skiff::detail {
namespace {

/// Clockwise from the top-left.
std::array<Vec2, 4> cornersOfPiece(const Collider& piece) {
    const Rect& box = piece.box;
    return {{{box.x, box.y + std::max(piece.rise, 0.0F)},
             {box.right(), box.y + std::max(-piece.rise, 0.0F)},
             {box.right(), box.bottom() - std::max(piece.bottomRise, 0.0F)},
             {box.x, box.bottom() - std::max(-piece.bottomRise, 0.0F)}}};
}

bool pieceHolds(const Collider& piece, Vec2 point) {
    if (piece.oneWay || !piece.box.contains(point)) return false;
    const std::array<Vec2, 4> corners = cornersOfPiece(piece);
    const float share = (point.x - piece.box.x) / piece.box.width;
    return point.y >= lerp(corners[0].y, corners[1].y, share) &&
           point.y <= lerp(corners[3].y, corners[2].y, share);
}

/// Lengthens an edge that this one goes on from, or that goes on from it; or else adds it.
void addJoined(std::vector<ShadowEdge>& edges, ShadowEdge edge) {
    const Vec2 along = normalized(edge.to - edge.from);
    for (ShadowEdge& other : edges) {
        if ((other.to != edge.from && other.from != edge.to) ||
            dot(normalized(other.to - other.from), along) < 0.99999F)
            continue;
        other = other.to == edge.from ? ShadowEdge{other.from, edge.to} : ShadowEdge{edge.from, other.to};
        return;
    }
    edges.push_back(edge);
}

} // namespace

TileEdges::TileEdges(TileGrid grid)
    : grid_(std::move(grid)), whole_{Rect::at({}, grid_.tileSize)},
      blocks_({(grid_.cells.size().x + blockSide - 1) / blockSide,
               (grid_.cells.size().y + blockSide - 1) / blockSide}) {
    if (grid_.columnStep == Vec2{}) grid_.columnStep = {grid_.tileSize.x, 0};
    if (grid_.rowStep == Vec2{}) grid_.rowStep = {0, grid_.tileSize.y};
    toCells_ = Transform{grid_.columnStep, grid_.rowStep, grid_.position}.inverse();
}

Vec2 TileEdges::cornerOf(Vec2i cell) const {
    return grid_.position + grid_.columnStep * static_cast<float>(cell.x) +
           grid_.rowStep * static_cast<float>(cell.y) + ((cell.x & 1) != 0 ? grid_.oddColumnShift : Vec2{}) +
           ((cell.y & 1) != 0 ? grid_.oddRowShift : Vec2{});
}

std::span<const Collider> TileEdges::piecesOf(Vec2i cell) const {
    const std::size_t kind = grid_.cells.valueOr(cell, 0);
    if (kind == 0) return {};
    return kind < grid_.kinds.size() ? std::span<const Collider>(grid_.kinds[kind]) : std::span(&whole_, 1);
}

bool TileEdges::isSolid(Vec2 point, Vec2i beside) const {
    for (int step = 0; step < 9; ++step) {
        const Vec2i cell = beside + Vec2i{step % 3 - 1, step / 3 - 1};
        const auto holds = [local = point - cornerOf(cell)](const Collider& piece) {
            return pieceHolds(piece, local);
        };
        if (std::ranges::any_of(piecesOf(cell), holds)) return true;
    }
    return false;
}

void TileEdges::fill(Block& block, Vec2i first) const {
    block.known = true;
    const float hair = std::min(grid_.tileSize.x, grid_.tileSize.y) / 64;
    for (int step = 0; step < blockSide * blockSide; ++step) {
        const Vec2i cell = first + Vec2i{step % blockSide, step / blockSide};
        for (const Collider& piece : piecesOf(cell)) {
            const std::array<Vec2, 4> corners = cornersOfPiece(piece);
            for (std::size_t side = 0; side < corners.size() && !piece.oneWay; ++side) {
                const ShadowEdge edge{cornerOf(cell) + corners[side],
                                      cornerOf(cell) + corners[(side + 1) % 4]};
                const Vec2 along = normalized(edge.to - edge.from);
                const auto covered = [&](float share) {
                    return isSolid(lerp(edge.from, edge.to, share) + Vec2{along.y, -along.x} * hair, cell);
                };
                // An edge between two solids would shade the wall that they are part of.
                if (along != Vec2{} && !(covered(0.2F) && covered(0.8F))) addJoined(block.edges, edge);
            }
        }
    }
}

void TileEdges::forEachNear(const Rect& area, const Function<void(std::span<const ShadowEdge>)>& visit) {
    const Rect cells = toCells_(area).grown(2);
    const Vec2i low = toCell(cells.position() / blockSide);
    const Vec2i high = toCell((cells.position() + cells.size()) / blockSide);
    for (int y = std::max(low.y, 0); y <= std::min(high.y, blocks_.size().y - 1); ++y) {
        for (int x = std::max(low.x, 0); x <= std::min(high.x, blocks_.size().x - 1); ++x) {
            Block& block = blocks_[{x, y}];
            if (!block.known) fill(block, Vec2i{x, y} * blockSide);
            visit(block.edges);
        }
    }
}

} // namespace skiff::detail
