#include "planar/shapes/ratchet.hpp"

#include <algorithm>

#include "planar/shapes/chain.hpp"

namespace wheelwork {
namespace {

// Gives a point on the spiral from one tooth's tip to the root of the next. That root is on the y axis at step 0.
Vec2 onToothBack(const RatchetSpec& spec, int step, double share) {
  return Rotation((step - 1 + share) * spec.pitch())({0, spec.radius - share * spec.depth});
}

// Gives the centre of a circle that touches the face on the y axis, and the back of the tooth behind it.
Vec2 seatOf(const RatchetSpec& spec, double noseRadius) {
  Outline back(onToothBack(spec, 0, 0));
  back.arcTo(onToothBack(spec, 0, 0.5), onToothBack(spec, 0, 1));
  const WallPiece& arc = back.walls().back();
  const Vec2 centre = arc.to() + 1 / arc.curvature() * leftOf(arc.endTangent());
  const double apart = 1 / arc.curvature() + noseRadius;
  const double across = noseRadius - centre.u;
  return {noseRadius, centre.v + std::sqrt(apart * apart - across * across)};
}

}  // namespace

double RatchetSpec::greatestDepth() const { return radius * std::min(0.6 * pitch(), 1.0 / 3); }

// Each tooth has a radial face, and an arc for its back.
Region ratchetWheel(const RatchetSpec& spec) {
  Outline chain(onToothBack(spec, 0, 0));
  for (int tooth = 0; tooth < spec.teeth; ++tooth) {
    chain.arcTo(onToothBack(spec, tooth, 0.5), onToothBack(spec, tooth, 1));
    chain.lineTo(onToothBack(spec, tooth + 1, 0));
  }
  return {{closedLoop(chain)}};
}

// A claw with a round nose hangs from an arm that clears the tips. Only the nose touches the ratchet.
Region ratchetPawl(const RatchetSpec& spec) {
  const double noseRadius = spec.depth / 6;
  const double hubRadius = 0.75 * spec.depth;
  const Vec2 nose = seatOf(spec, noseRadius) - spec.pivot();
  const Vec2 front = nose + polar(noseRadius, 175 * kDegree);
  const Vec2 back = nose + polar(noseRadius, -35 * kDegree);
  const auto rising = [](Vec2 from, double angle, double height) {
    return Vec2{from.u + (height - from.v) / math::tan(angle), height};
  };
  Outline chain(front);
  chain.arcTo(nose + polar(noseRadius, 250 * kDegree), back);
  chain.lineTo(rising(back, 55 * kDegree, 0.25 * spec.depth));
  chain.lineTo({0, -hubRadius});
  chain.arcTo({hubRadius, 0}, {0, hubRadius});
  chain.lineTo(rising(front, 85 * kDegree, 1.25 * spec.depth));
  chain.lineTo(front);
  return {{closedLoop(chain)}};
}

}  // namespace wheelwork
