#include <algorithm>
#include <utility>

#include "kinds/planar/generated_shape.hpp"
#include "math/text/wording.hpp"
#include "planar/shapes/cam.hpp"

namespace wheelwork {
namespace {

constexpr std::size_t kMostCamSegments = 100;
constexpr double kCamTurn = 2 * math::kPi;
// Angles that miss a whole turn by less than this are stretched to fill it, and a shorter dwell counts as none.
constexpr double kCamAngleSlack = 1e-4;

ValueShape camSegmentShape() {
  return takes::object(
             {{"rise", takes::quantity(kLength, kDetailSize), kOptional, "How far the follower goes up."},
              {"return", takes::quantity(kLength, kDetailSize), kOptional, "How far it comes down."},
              {"over", takes::quantity(kAngle, {0.01, 6.3}), kOptional, "The angle that a rise or a return takes."},
              {"law", takes::choice({"harmonic", "cycloidal", "3-4-5"}), R"("cycloidal")",
               "Of a rise or a return. `3-4-5` is the polynomial of those powers."},
              {"dwell", takes::quantity(kAngle, {0, 6.3}), kOptional, "The angle for which it stays where it is."}})
      .withRules(R"({"oneOf": [{"required": ["rise", "over"]}, {"required": ["return", "over"]},
                               {"required": ["dwell"], "maxProperties": 1}]})");
}

CamSegment readCamSegment(const Fields& fields) {
  const auto isGiven = [&](const char* name) { return fields.has(name); };
  if (std::ranges::count_if(std::array{"rise", "return", "dwell"}, isGiven) != 1)
    refuse(fields.path(), "give one of rise, return and dwell, as in {\"rise\": \"10 mm\", \"over\": \"90 deg\"}.");
  if (fields.has("dwell")) {
    for (const char* name : {"over", "law"}) {
      if (fields.has(name)) fields.refuse(name, "a dwell has only its angle, as in {\"dwell\": \"60 deg\"}.");
    }
    return {.span = fields.number("dwell")};
  }
  return {.span = fields.number("over"),
          .rise = fields.has("rise") ? fields.number("rise") : -fields.number("return"),
          .law = static_cast<CamSegment::Law>(fields.choice("law"))};
}

std::vector<CamSegment> readCamMotion(const Fields& cam) {
  const Json& list = cam.value("motion");
  if (!list.is_array() || list.size() < 2 || list.size() > kMostCamSegments) {
    cam.refuse("motion", quote(list) + " is not a list of 2 to " + std::to_string(kMostCamSegments) +
                             " rises, dwells and returns.");
  }
  std::vector<CamSegment> segments;
  double angle = 0;
  double lift = 0;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const Fields item(list[i], cam.pathOf("motion." + std::to_string(i)), cam.setting("motion").shape.item().members,
                      cam.scope());
    CamSegment segment = readCamSegment(item);
    if (segment.span < kCamAngleSlack) continue;
    segment.startAngle = std::exchange(angle, angle + segment.span);
    segment.startLift = std::exchange(lift, lift + segment.rise);
    if (lift < -1e-9) {
      item.refuse("return", "it takes the follower " + formatNumber(-lift) +
                                " m below the base circle. The motion starts at the follower's lowest point.");
    }
    segments.push_back(segment);
  }
  if (lift > 1e-9)
    cam.refuse("motion",
               "the follower ends " + formatNumber(lift) + " m above its start. The returns must undo the rises.");
  if (angle > kCamTurn + kCamAngleSlack)
    cam.refuse("motion", "its angles add up to " + formatNumber(angle / kDegree) + " deg, which is more than a turn.");
  if (angle < kCamTurn - kCamAngleSlack) {
    segments.push_back({.startAngle = angle, .span = kCamTurn - angle});
    return segments;
  }
  for (CamSegment& segment : segments) {
    segment.startAngle *= kCamTurn / angle;
    segment.span *= kCamTurn / angle;
  }
  return segments;
}

CamSpec readCamSpec(const Fields& fields) {
  CamSpec cam{fields.number("base_radius"), fields.optionalNumber("roller_radius"), fields.number("offset"),
              readCamMotion(fields), fields.optionalNumber("tolerance")};
  if (!cam.rollerRadius && cam.offset != 0)
    fields.refuse("offset", "a flat follower's offset does not change the cam. Leave it out, or give a roller_radius.");
  const double farthest = 0.99 * (cam.baseRadius + cam.rollerRadius.value_or(0));
  if (std::abs(cam.offset) > farthest) {
    fields.refuse("offset", "the roller would miss the cam. The offset is at most " + formatNumber(farthest) +
                                " m, just under base_radius plus roller_radius.");
  }
  return cam;
}

}  // namespace

ValueShape camShape() {
  return takes::object(
             {{"base_radius", takes::quantity(kLength, kShapeSize), kRequired, "The cam's least radius."},
              {"motion", takes::list(camSegmentShape(), 2, kMostCamSegments), kRequired,
               "Rises, dwells and returns, from the base circle. What is left of the turn is a dwell."},
              {"roller_radius", takes::quantity(kLength, {0, kShapeSize.most}), kOptional,
               "The follower is flat if this is left out, and a knife edge if it is 0."},
              {"offset", takes::quantity(kLength), "0",
               "The x of the roller's centre. A positive one lowers the pressure angle of the rises."},
              {"tolerance", takes::quantity(kLength, {1e-9, 1}), kOptional,
               "How far the arcs may stray from the exact curve. By default, 4 millionths of each rise or return."}})
      .definedAs("cam");
}

GeneratedShape readCam(const Fields& fields) {
  const CamSpec cam = readCamSpec(fields);
  const CamFigures figures = figuresOf(cam);
  CamProfile profile = profileOf(cam, figures, kMostOutlinePieces);
  const std::string remedy = std::string("Give a larger base_radius") + (cam.rollerRadius ? ", a smaller roller" : "") +
                             " or more angle to the motion.";
  if (profile.fault == CamProfile::Fault::TooManyPieces) {
    fields.refuse("tolerance", "the fit needs more than " + std::to_string(kMostOutlinePieces) +
                                   " arcs. Give a larger tolerance, or a gentler motion.");
  }
  if (profile.fault == CamProfile::Fault::Unresolved)
    refuse(fields.path(), "the cam is undercut, so that it cannot give this motion. " + remedy);

  Json report = Json::object();
  report["pressure_angle"] = figures.pressureAngle;
  report["least_radius"] = figures.leastRadius;
  if (!cam.rollerRadius) report["face"] = Json::array({figures.face[0], figures.face[1]});
  report["fit_error"] = profile.fitError;
  report["undercut"] = Json::array();
  for (const auto& [from, to] : profile.undercuts) {
    report["undercut"].push_back(Json::array({from, to}));
    fields.warn("motion", "the cam is undercut from " + formatNumber(from / kDegree, 3) + " to " +
                              formatNumber(to / kDegree, 3) + " deg, where the follower falls short of its lift. " +
                              remedy);
  }
  return {std::move(profile.region), followerStartOf(cam), std::move(report)};
}

}  // namespace wheelwork
