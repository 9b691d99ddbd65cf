#include "kinds/planar/joint_place.hpp"

#include "format/json.hpp"

namespace wheelwork {
namespace {

const char* worldSetting(PlaceForm form) { return form == PlaceForm::At ? "at" : "ends"; }

const Body* readBodyOrGround(const Fields& fields, const char* name) {
  const std::string text = fields.text(name);
  if (text == "ground") return nullptr;
  const Scope& scope = fields.scope();
  const auto bodies = scope.others.find("body");
  if ((scope.shafts.contains(text) || scope.straightAxes.contains(text)) &&
      (bodies == scope.others.end() || !bodies->second.contains(text))) {
    fields.refuse(name, quote(text) +
                            " is an axis, and a joint needs a body. To turn a linkage with it, join it to one "
                            "of the pins by a mesh, a clutch or a spring.");
  }
  return &fields.named<Body>(name, "body");
}

// A point within rounding of its body's centre is put on it. A lever that short would be noise.
Vec2 toLocal(const Body* body, Vec2 world) {
  if (body == nullptr) return world;
  const Body::Pose pose = body->startingPose();
  return length(world - pose.anchor) <= 1e-15 * length(world) ? pose.localAnchor : pose.toLocal(world);
}

}  // namespace

Settings jointSettings(PlaceForm form, const Settings& own) {
  Settings settings{
      {"a", takes::attachment("body"), kRequired, "A body."},
      {"b", takes::attachment("body"), "\"ground\"", "Another body, or `ground`."},
      form == PlaceForm::At
          ? Setting{"at", planarPoint(), kOptional, "Its place in the world, with the bodies as they are given."}
          : Setting{"ends", takes::list(planarPoint(), 2), kOptional,
                    "Its end on `a` and that on `b`, in the world, with the bodies as they are given."},
      {"on_a", planarPoint(), kOptional,
       "Or give its point in the frame of `a`. The bodies' poses are then guesses, from which they are "
       "[assembled](linkages.md#assembly)."},
      {"on_b", planarPoint(), kOptional, "Its point in the frame of `b`, which for the ground is the world's."}};
  settings.insert(settings.end(), own.begin(), own.end());
  return settings;
}

std::string placeRules(PlaceForm form) {
  return std::string(R"({"oneOf": [{"required": [")") + worldSetting(form) + R"("]}, {"required": ["on_a", "on_b"]}]})";
}

PointPair readPlace(const Fields& fields, PlaceForm form) {
  PointPair points{{readBodyOrGround(fields, "a")}, {readBodyOrGround(fields, "b")}};
  if (points.a.body == nullptr) fields.refuse("a", "the ground goes in b. Name a body here.");
  if (points.a.body == points.b.body)
    fields.refuse("b", quote(fields.value("b")) + " is its a already. Name another body, or ground.");
  if (points.a.coordinate(2) == kGround && points.b.coordinate(2) == kGround)
    fields.refuse("a", "neither of its bodies can move.");

  const std::string world = worldSetting(form);
  if (!fields.has(world)) {
    if (!fields.has("on_a") && !fields.has("on_b"))
      fields.refuse(world, "it is missing. Give " + world + " in the world, or on_a and on_b in the bodies' frames.");
    points.a.local = readPoint(fields.value("on_a"), fields.pathOf("on_a"));
    points.b.local = readPoint(fields.value("on_b"), fields.pathOf("on_b"));
    return points;
  }
  if (fields.has("on_a") || fields.has("on_b")) fields.refuse(world, "give " + world + ", or on_a and on_b, not both.");
  const Json& given = fields.value(world);
  if (form == PlaceForm::Ends && (!given.is_array() || given.size() != 2))
    fields.refuse(world, quote(given) + " is not two points, [[x, y], [x, y]].");
  const auto end = [&](std::size_t index) {
    return form == PlaceForm::At ? readPoint(given, fields.pathOf(world))
                                 : readPoint(given[index], fields.pathOf(world + "." + std::to_string(index)));
  };
  points.a.local = toLocal(points.a.body, end(0));
  points.b.local = toLocal(points.b.body, end(1));
  return points;
}

void reportPlace(Json& entry, const PointPair& points) {
  entry["on_a"] = {points.a.local.u, points.a.local.v};
  entry["on_b"] = {points.b.local.u, points.b.local.v};
}

std::vector<Output> forceOutputs(const Joint& joint) {
  return {{"force.0", [&joint](Reading& r) { return r.force(joint.equations[0]); }},
          {"force.1", [&joint](Reading& r) { return r.force(joint.equations[1]); }}};
}

// Every evaluation updates the joint afresh, so reading does not disturb the run.
Reader gapReader(Joint& joint) {
  return [&joint](Reading& r) {
    joint.update(r.at());
    return joint.gap();
  };
}

Reader directionReader(const PointPair& points) {
  return [points](Reading& r) { return angleOf(Vec2{} - points.motion(r.at()).offset); };
}

OutputRow directionRow() { return {"angle", "rad", "Of the line from its end on `a` to that on `b`, from -π to π."}; }

Reader lengthReader(const PointPair& points) {
  return [points](Reading& r) { return length(points.motion(r.at()).offset); };
}

}  // namespace wheelwork
