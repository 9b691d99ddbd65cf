#include "format/json.hpp"
#include "kinds/planar/outline_contact_builder.hpp"
#include "math/text/wording.hpp"
#include "planar/contact/tip_contact.hpp"

namespace wheelwork {
namespace {

// Of a tip and a wall. Each takes memory, and time in every step.
constexpr std::size_t kMostPairs = 100000;
constexpr std::size_t kMostPairsInAll = 1000000;

// Over the contacts so far.
struct PairCount {
  std::size_t inAll = 0;
};

void checkPairing(const Fields& fields, const Body& tips, const Body& walls, std::size_t& pairsInAll) {
  const std::vector<Vec2>& points = tips.settings().tips;
  const Outline& outline = walls.settings().outline;
  if (&tips == &walls) fields.refuse("walls", "a body does not strike itself. Name another.");
  if (points.empty()) fields.refuse("tips", quote(tips.name()) + " has no tips.");
  if (outline.walls().empty()) fields.refuse("walls", quote(walls.name()) + " has no walls.");
  if (tips.settings().fixed && walls.settings().fixed) fields.refuse("tips", "both bodies are fixed.");
  const std::size_t pairs = points.size() * outline.walls().size();
  if (points.size() > kMostPairs / outline.walls().size())
    fields.refuse("tips", "tips times walls is more than " + std::to_string(kMostPairs) + ".");
  pairsInAll += pairs;
  if (pairsInAll > kMostPairsInAll) {
    fields.refuse("tips", "with this contact, tips times walls adds up to more than " +
                              std::to_string(kMostPairsInAll) +
                              " over the whole machine. Use fewer contacts, tips or walls.");
  }
  for (std::size_t tip = 0; tip < points.size(); ++tip) {
    const double clearance = outline.clearance(walls.startingPose().toLocal(tips.startingPose().toWorld(points[tip])));
    if (clearance >= -kWallReach) continue;
    refuse("elements." + tips.name() + ".tips." + std::to_string(tip),
           "in " + fields.path() + ", tip " + std::to_string(tip) + " starts " + formatNumber(-clearance) +
               " m on the wrong side of the walls of " + walls.name() +
               ". Tips stay inside an anticlockwise chain and outside a clockwise one.");
  }
}

void buildContact(const std::string& name, const Fields& fields, Assembly& assembly) {
  if (fields.has("between")) return buildOutlineContact(name, fields, assembly);
  if (!fields.has("tips") && !fields.has("walls"))
    fields.refuse("between", "it is missing. Give a list of bodies with outlines, or else tips and walls.");
  const Body& tips = fields.named<Body>("tips", "body");
  const Body& walls = fields.named<Body>("walls", "body");
  checkPairing(fields, tips, walls, assembly.shared<PairCount>().inAll);
  const double restitution = fields.number("restitution");
  const auto& contact = assembly.system.add<TipContact>(name, tips, walls, restitution, fields.number("friction"));
  const Reader force = [&contact](Reading& reading) {
    Terms coordinates;
    for (const int coordinate : contact.coordinates) coordinates.push_back({coordinate, 1});
    reading.publishContactForces(coordinates);
    double sum = 0;
    for (const ContactPoint* point : contact.manifold) sum += point->normalForce;
    return sum;
  };
  Part& part = assembly.addPart(name, contactKind());
  part.outputs = {{"gap", [&contact](Reading& r) { return contact.leastGap(r.at()); }},
                  {"impacts", [&contact](Reading&) { return contact.impacts(); }},
                  {"lost", lostReader(contact.account)},
                  {"force", force}};
  reportSteppedTime(part, *contact.steppedTime);
}

}  // namespace

const Kind& contactKind() {
  static const Kind kind{
      .name = "contact",
      .group = kPlanarBodies,
      .about =
          "Bodies whose [outlines](outlines.md) all collide with each other, or every tip of one body against every "
          "wall of another. Tips are points, which stay on the left of a wall as one walks along it. Each point that "
          "strikes raises `machine:impact`.",
      .settings = {{"between", takes::list(takes::mention("body"), 2, kMostBodiesInContact), kOptional,
                    "The bodies whose outlines collide. Use it in place of `tips` and `walls`."},
                   {"tips", takes::attachment("body"), kOptional, "The body whose tips strike."},
                   {"walls", takes::attachment("body"), kOptional, "The body whose walls are struck."},
                   {"restitution", takes::quantity(kNumber, kShare), "1", "Rebound speed over impact speed."},
                   {"friction", takes::quantity(kNumber, {0, 10}), "0", "Coulomb's coefficient."}},
      .rules = R"({"oneOf": [{"required": ["between"]}, {"required": ["tips", "walls"]}]})",
      .starter = R"({"tips": "body", "walls": "box", "restitution": 0.7, "friction": 0.2})",
      .companions =
          R"({"box": {"kind": "body", "fixed": true, "walls": [[1, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]]}})",
      .state =
          {{"gap", "m", "The least distance between two outlines, or from a tip to a wall."},
           {"impacts", "", "How many points have struck.", OutputRow::Form::Count},
           lostRow(),
           {"force", "N", "The sum of its normal forces."},
           {"stepped", "s", "How long it has been solved by approximate [time steps](contact.md#which-law-holds)."},
           {"points", "",
            "With `between`: each loaded point as `{a, b, point, force}`, with the force on `a` in the world's axes. "
            "It cannot be watched.",
            OutputRow::Form::Points}},
      .build = buildContact,
      .assemble = assembleContact};
  return kind;
}

}  // namespace wheelwork
