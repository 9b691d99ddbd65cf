#include "planar/shapes/boolean.hpp"

#include <algorithm>
#include <map>

namespace wheelwork {
namespace {

// The boundaries of all operands, split at every vertex that they pass, so that edges meet only at their ends. The
// result's boundary is made of the edges that have solid on one side only.
class Arrangement {
 public:
  Arrangement(const std::vector<Region>& operands, std::size_t shapeCount, double coarseness, std::size_t mostPieces)
      : operands_(operands), shapeCount_(shapeCount), mostPieces_(mostPieces) {
    AxisBox whole;
    for (std::size_t operand = 0; operand < operands.size(); ++operand) {
      whole.include(boxes_.emplace_back(boxOf(operands[operand])));
      for (const PieceLoop& loop : operands[operand].loops) {
        for (const WallPiece& piece : loop) sources_.push_back({piece, boxOf(piece), operand});
      }
    }
    resolution_ = coarseness * whole.resolution();
  }

  BooleanResult result() {
    if (!findVertices() || !split()) return {.fault = BooleanResult::Fault::TooManyPieces};
    return link(boundary());
  }

 private:
  struct Source {
    WallPiece piece;
    AxisBox box;
    std::size_t operand;
  };

  struct Edge {
    std::size_t from;
    std::size_t to;
    WallPiece piece;
    // The operands whose boundary it is, and for each whether its solid is on the left.
    std::vector<std::pair<std::size_t, bool>> owners;
  };

  // Points within the resolution of each other share a vertex.
  std::size_t vertexAt(Vec2 point) {
    for (auto near = byX_.lower_bound(point.u - resolution_); near != byX_.end(); ++near) {
      if (near->first > point.u + resolution_) break;
      if (length(vertices_[near->second] - point) <= resolution_) return near->second;
    }
    byX_.emplace(point.u, vertices_.size());
    vertices_.push_back(point);
    return vertices_.size() - 1;
  }

  bool findVertices() {
    for (const Source& source : sources_) vertexAt(source.piece.from());
    std::size_t crossings = 0;
    for (const Source& a : sources_) {
      for (const Source& b : sources_) {
        if (b.operand >= a.operand) break;
        if (!a.box.reaches(b.box, resolution_)) continue;
        for (const Crossing& crossing : crossingsOf(a.piece, b.piece, resolution_)) {
          vertexAt(crossing.place);
          if (++crossings > mostPieces_) return false;
        }
      }
    }
    return true;
  }

  std::vector<std::size_t> verticesAlong(const Source& source) {
    const std::size_t first = vertexAt(source.piece.from());
    const std::size_t last = vertexAt(source.piece.to());
    std::multimap<double, std::size_t> byShare;
    const auto end = byX_.upper_bound(source.box.high.u + resolution_);
    for (auto near = byX_.lower_bound(source.box.low.u - resolution_); near != end; ++near) {
      const Vec2 point = vertices_[near->second];
      if (near->second == first || near->second == last || !source.box.reaches(point, resolution_)) continue;
      const double share = shareOf(source.piece, point);
      if (share > 0 && share < 1 && distanceFrom(source.piece, point) <= 2 * resolution_)
        byShare.emplace(share, near->second);
    }
    std::vector<std::size_t> along{first};
    for (const auto& entry : byShare) along.push_back(entry.second);
    if (last != first) along.push_back(last);
    return along;
  }

  // Boundaries that run along each other share an edge.
  void addEdge(std::size_t from, std::size_t to, const Source& source) {
    const WallPiece piece(source.piece.number(), vertices_[from], vertices_[to], source.piece.curvature());
    for (const std::size_t index : edgesAt_[from]) {
      Edge& edge = edges_[index];
      if (edge.from + edge.to != from + to || length(pointOn(edge.piece, 0.5) - pointOn(piece, 0.5)) > 4 * resolution_)
        continue;
      edge.owners.emplace_back(source.operand, edge.from == from);
      return;
    }
    for (const std::size_t vertex : {from, to}) edgesAt_[vertex].push_back(edges_.size());
    edges_.push_back({from, to, piece, {{source.operand, true}}});
  }

  bool split() {
    edgesAt_.resize(vertices_.size());
    for (const Source& source : sources_) {
      const std::vector<std::size_t> along = verticesAlong(source);
      splitPieces_ += along.size() - 1;
      if (splitPieces_ > mostPieces_) return false;
      for (std::size_t i = 0; i + 1 < along.size(); ++i) addEdge(along[i], along[i + 1], source);
    }
    return true;
  }

  bool hasSolid(const Edge& edge, bool onLeft) const {
    const Vec2 middle = pointOn(edge.piece, 0.5);
    bool isInShape = false;
    for (std::size_t operand = 0; operand < operands_.size(); ++operand) {
      if ((isInShape && operand < shapeCount_) || !boxes_[operand].reaches(middle, 4 * resolution_)) continue;
      // An operand that runs both ways along the edge is a sliver there, with no solid on either side.
      int sides = 0;
      bool owns = false;
      for (const auto& [owner, solidOnLeft] : edge.owners) {
        if (owner != operand) continue;
        owns = true;
        sides += solidOnLeft == onLeft ? 1 : -1;
      }
      if (owns ? sides <= 0 : !isInside(operands_[operand], middle)) continue;
      if (operand >= shapeCount_) return false;
      isInShape = true;
    }
    return isInShape;
  }

  std::vector<Edge> boundary() const {
    std::vector<Edge> kept;
    for (const Edge& edge : edges_) {
      const bool onLeft = hasSolid(edge, true);
      if (onLeft == hasSolid(edge, false)) continue;
      kept.push_back(onLeft ? edge : Edge{edge.to, edge.from, reversed(edge.piece), {}});
    }
    return kept;
  }

  // Where several edges leave a vertex, the sharpest turn to the left keeps solids that only touch in loops of their
  // own. Turning straight back comes last, and a circle goes on as itself, so that a tangent point makes no cusps.
  static double preference(const WallPiece& from, const WallPiece& to) {
    const double turn =
        math::atan2(cross(from.endTangent(), to.startTangent()), dot(from.endTangent(), to.startTangent()));
    if (std::abs(turn) < 1e-3) return from.curvature() == to.curvature() ? 1e-3 : turn;
    return turn > math::kPi - 1e-3 ? -math::kPi : turn;
  }

  BooleanResult link(const std::vector<Edge>& kept) const {
    std::vector<std::vector<std::size_t>> leaving(vertices_.size());
    for (std::size_t i = 0; i < kept.size(); ++i) leaving[kept[i].from].push_back(i);
    BooleanResult result{.splitPieces = splitPieces_};
    for (std::size_t first = 0; first < kept.size(); ++first) {
      if (std::ranges::count(leaving[kept[first].from], first) == 0) continue;
      PieceLoop loop;
      for (std::size_t edge = first; loop.empty() || edge != first;) {
        loop.push_back(kept[edge].piece);
        std::vector<std::size_t>& onward = leaving[kept[edge].to];
        if (onward.empty()) return {.fault = BooleanResult::Fault::Unresolved, .place = loop.back().to()};
        const auto next = std::ranges::max_element(
            onward, {}, [&](std::size_t index) { return preference(loop.back(), kept[index].piece); });
        edge = *next;
        onward.erase(next);
      }
      const Region alone{{merged(loop, resolution_)}};
      // A longer loop may have no net area either, if it joins a solid to a hole that touches it.
      const bool isSliver = alone.loops[0].size() < 4 && std::abs(areaOf(alone)) <= resolution_ * perimeterOf(alone);
      if (!isSliver) result.region.loops.push_back(alone.loops[0]);
    }
    return result;
  }

  const std::vector<Region>& operands_;  // the shapes, and then the holes
  std::size_t shapeCount_;
  std::size_t mostPieces_;
  double resolution_ = 0;
  std::vector<AxisBox> boxes_;
  std::vector<Source> sources_;
  std::vector<Vec2> vertices_;
  std::multimap<double, std::size_t> byX_;
  std::vector<Edge> edges_;
  std::vector<std::vector<std::size_t>> edgesAt_;
  std::size_t splitPieces_ = 0;
};

}  // namespace

BooleanResult unionWithout(const std::vector<Region>& shapes, const std::vector<Region>& holes,
                           std::size_t mostPieces) {
  std::vector<Region> operands = shapes;
  operands.insert(operands.end(), holes.begin(), holes.end());
  // Features of about the resolution's size can be judged one way here and another way there. The loops then fail to
  // close, and a coarser resolution removes those features.
  BooleanResult result;
  for (const double coarseness : {1, 8, 64, 512}) {
    result = Arrangement(operands, shapes.size(), coarseness, mostPieces).result();
    if (result.fault != BooleanResult::Fault::Unresolved) break;
  }
  return result;
}

}  // namespace wheelwork
