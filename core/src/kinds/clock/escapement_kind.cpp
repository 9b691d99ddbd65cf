#include "clock/escapement.hpp"
#include "clock/train.hpp"
#include "kinds/clock/clock_reader.hpp"
#include "kinds/kinds.hpp"
#include "math/text/wording.hpp"
#include "solids/clock/loose_wheels.hpp"

namespace wheelwork {
namespace {

void warnOfJams(const Fields& fields, const EscapementShape& shape) {
  const double friction = fields.number("friction");
  const std::string start = "at " + formatNumber(friction) + " the escapement would jam, since ";
  const std::string slope = formatNumber(shape.slope(), 3);
  if (friction >= shape.slope()) {
    fields.warn("friction",
                start + "a tooth cannot push a pallet whose slope is only " + slope + ". Give less lift or drop.");
  } else if (friction * shape.slope() >= 1) {
    fields.warn("friction", start + "a pallet whose slope is " + slope + " cannot push a tooth back. Give more lift.");
  }
}

Json outlineOf(const std::vector<Vec2>& points, double hand) {
  Json list = Json::array();
  for (const Vec2 point : points) list.push_back({hand * point.u, point.v});
  return list;
}

// Needs the whole train, so it is kept until all elements are built.
std::function<double()> beatReader(const Fields& fields, const System& system, int wheel, int teeth) {
  const double stated = fields.number("beat");
  if (!fields.has("minute_shaft")) return [stated] { return stated; };
  const int minutes = fields.shaft("minute_shaft");
  if (minutes == kGround) fields.refuse("minute_shaft", "the ground does not move. Name a shaft.");
  return [&system, &warnings = fields.scope().warnings, path = fields.path(), isStated = fields.has("beat"), stated,
          wheel, minutes, teeth] {
    const std::optional<double> ratio = trainRatio(system, wheel, minutes);
    if (!ratio) {
      refuse(path + ".minute_shaft", "no train ties " + system.coordinates[minutes].name + " to the escape wheel, " +
                                         system.coordinates[wheel].name +
                                         ". Name the shaft that is to turn once an hour.");
    }
    // Each tooth gives two beats.
    const double beat = 3600 / (2 * teeth * std::abs(*ratio));
    if (isStated && std::abs(stated - beat) > 1e-6 * beat) {
      warnings.push_back(path + ".beat: " + formatNumber(stated) +
                         " s is not used, since the train to the minute_shaft needs " + formatNumber(beat) +
                         " s. Leave one of the two out.");
    }
    return beat;
  };
}

void buildEscapement(const std::string& name, const Fields& fields, Assembly& assembly) {
  const auto& pendulum = fields.named<Pendulum>("pendulum", "pendulum");
  const int wheel = distinctShafts(fields, {"pendulum", "wheel"})[1];
  if (wheel == kGround) fields.refuse("wheel", "the ground does not move. Name a shaft.");
  if (!pendulum.hangs()) refuse("gravity", "a clock's pendulum needs it to be above 0.");
  const EscapementShape shape = readEscapementShape(fields);
  warnOfJams(fields, shape);
  if (const double start = assembly.system.coordinates[pendulum.coordinate].start;
      std::abs(start) > shape.bankingAngle()) {
    refuse("elements." + pendulum.name() + ".angle", "at " + formatDegrees(start) + " a pallet of " + name +
                                                         " would be inside the wheel's rim. It swings up to " +
                                                         formatDegrees(shape.bankingAngle()) + ".");
  }
  auto& escapement = assembly.system.add<Escapement>(
      name, shape, pendulum, Escapement::Settings{wheel, fields.number("friction"), fields.number("restitution")});
  assembly.whenLinked([&escapement, &system = assembly.system, wheel,
                       beat = beatReader(fields, assembly.system, wheel, shape.spec().teeth)] {
    escapement.setUp(system, isDrivenPositive(system, wheel), beat());
  });

  const Timing& timing = escapement.timing();
  Part& part = assembly.addPart(name, escapementKind());
  part.outputs = {{"beats", [&timing](Reading&) { return timing.beats(); }},
                  {"running", [&timing](Reading& r) { return timing.running(r.time()); }},
                  {"amplitude", [&timing](Reading& r) { return timing.amplitude(r.time()); }},
                  {"rate", [&timing](Reading& r) { return timing.running(r.time()) ? timing.rate() : 0; }},
                  {"beat_error", [&timing](Reading& r) { return timing.running(r.time()) ? timing.beatError() : 0; }},
                  {"wheel_angle", [&escapement](Reading& r) { return escapement.wheelAngle(r.at()); }},
                  {"lost", lostReader(escapement.account)}};
  for (const auto& [role, shaft] : {std::pair{"wheel", wheel}, {"pendulum", pendulum.coordinate}})
    part.ports.push_back({role, shaft, [&escapement, shaft](Reading& r) { return r.force(escapement, shaft); }});
  part.report = [&escapement, swings = pendulum.name()](Json& entry, Reading&) {
    const EscapementShape& drawn = escapement.shape();
    const double hand = escapement.handedness();
    entry["pendulum"] = swings;
    entry["beat"] = escapement.timing().beat();
    entry["pivot"] = {0, drawn.pivot().v};
    entry["escaping_angle"] = drawn.escapingAngle();
    entry["banking_angle"] = drawn.bankingAngle();
    entry["outlines"]["wheel"] = outlineOf(drawn.wheelOutline(), hand);
    entry["outlines"]["pallets"] =
        Json::array({outlineOf(drawn.palletOutline(0), hand), outlineOf(drawn.palletOutline(1), hand)});
  };
}

ValueShape pendulumPort() {
  ValueShape shape = takes::port();
  shape.noun = "pendulum";
  return shape;
}

Drawer drawEscapement(const Json& document, const DrawnElement& element) {
  return [spec = readDrawnEscapement(element), bore = readBore(document, element.value("wheel"))](
             bool lite, const std::string&) { return escapementSolids(spec, bore, lite); };
}

}  // namespace

EscapementShape readEscapementShape(const Fields& fields) {
  EscapementSpec spec{.type = static_cast<EscapementSpec::Type>(fields.choice("type")),
                      .teeth = fields.count("teeth"),
                      .radius = fields.number("radius")};
  spec.span = fields.optionalNumber("span").value_or(std::floor(spec.teeth / 4.0) + 0.5);
  spec.lift = fields.number("lift");
  spec.lock = fields.number("lock");
  spec.drop = fields.number("drop");
  const double halfPitch = math::kPi / spec.teeth;
  if (spec.span - std::floor(spec.span) != 0.5) {
    fields.refuse(
        "span", "with " + formatNumber(spec.span) +
                    " teeth spanned, one pallet would land on a tooth's tip and jam. Span a whole number and a half.");
  }
  if (spec.span > 0.42 * spec.teeth) {
    fields.refuse("span", "an anchor cannot reach round " + formatNumber(spec.span) + " of " +
                              std::to_string(spec.teeth) + " teeth. About a quarter of them is usual.");
  }
  if (spec.drop <= 0)
    fields.refuse("drop",
                  "with no drop, a pallet comes down on the next tooth and the escapement would jam. 2° is usual.");
  if (spec.drop >= halfPitch) {
    fields.refuse("drop", formatDegrees(spec.drop) + " leaves nothing of half a pitch, " + formatDegrees(halfPitch) +
                              ", for the pallets, so the wheel would run through. Give less drop or fewer teeth.");
  }
  if (spec.lock <= 0)
    fields.refuse("lock",
                  "with no lock, a tooth misses the locking face and the wheel would run through. 1° is usual.");
  const EscapementShape shape(spec);
  if (shape.bankingAngle() < 1.1 * shape.escapingAngle()) {
    fields.refuse("lift",
                  "with the lock, the pallets would reach the wheel's rim and jam before a tooth escapes. Give less "
                  "lift, lock or span.");
  }
  return shape;
}

const Kind& escapementKind() {
  static const Kind kind{
      .name = "escapement",
      .group = kClocks,
      .about =
          "An anchor on a pendulum, in contact with the teeth of an escape wheel. It takes its direction from the "
          "train, and starts with a tooth against a pallet.",
      .settings = {{"wheel", takes::port(), kRequired, "The escape wheel's shaft."},
                   {"pendulum", pendulumPort(), kRequired, "The pendulum that carries the anchor."},
                   {"type", takes::choice({"deadbeat", "recoil"}), "\"deadbeat\"",
                    "A deadbeat locks the wheel on an arc; a recoil pallet pushes it back."},
                   {"teeth", takes::whole({6, 400}), "30", "Of the escape wheel."},
                   {"radius", takes::quantity(kLength, {1e-3, 1}), "\"22 mm\"", "To the teeth's tips."},
                   {"span", takes::quantity(kNumber, {1.5, 200}), kOptional,
                    "Teeth between the pallets: a whole number and a half. Left out, about a quarter of them."},
                   {"lift", takes::quantity(kAngle, {1e-3, 0.5}), "\"3 deg\"",
                    "The anchor's swing during one impulse."},
                   {"lock", takes::quantity(kAngle, {-0.5, 0.5}), "\"1 deg\"",
                    "How deep a tooth lands on a pallet, as an angle of the anchor."},
                   {"drop", takes::quantity(kAngle, {-0.5, 0.5}), "\"2 deg\"",
                    "The wheel's free turn from one pallet to the other."},
                   {"friction", takes::quantity(kNumber, {0, 10}), "0.25", "Coulomb's coefficient on the pallets."},
                   {"restitution", takes::quantity(kNumber, kShare), "0", "Of a tooth on a pallet."},
                   {"beat", takes::quantity(kTime, kPositive), "1",
                    "The time between two beats at which it keeps time."},
                   {"minute_shaft", takes::mention("shaft"), kOptional,
                    "The shaft that is meant to turn once an hour. With it, `beat` comes from the train."}},
      .starter = R"({"wheel": "escape_wheel", "pendulum": "pendulum"})",
      .companions = R"({"escape_wheel": {"kind": "shaft", "inertia": 3e-6},
                        "train": {"kind": "torque", "on": "escape_wheel", "torque": "0.6 mN*m"},
                        "pendulum": {"kind": "pendulum", "length": "0.994 m", "mass": "1.5 kg", "angle": "3.3 deg",
                                     "q": 4000}})",
      .state = {{"beats", "", "How many teeth have passed a pallet.", OutputRow::Form::Count},
                {"running", "", "Whether it beat within the last two periods.", OutputRow::Form::Flag},
                {"amplitude", "rad", "Half the last swing."},
                {"rate", "s/day", "Over up to 20 recent beats; positive when it gains, 0 when it stands."},
                {"beat_error", "s", "Half the difference between tick and tock."},
                {"wheel_angle", "rad", "Of the wheel's outline in the report."},
                lostRow()},
      .build = buildEscapement,
      .draw = drawEscapement,
      .assemble = assembleEscapement};
  return kind;
}

}  // namespace wheelwork
