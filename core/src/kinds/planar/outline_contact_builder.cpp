#include "kinds/planar/outline_contact_builder.hpp"

#include <algorithm>
#include <set>

#include "format/json.hpp"
#include "format/refusals.hpp"
#include "math/text/wording.hpp"
#include "model/formula_links.hpp"
#include "planar/contact/contact_scheduler.hpp"
#include "signals/formula/formula.hpp"

namespace wheelwork {
namespace {

// Outlines may overlap at the start by this share of the thinner body's thickness, as rounded numbers make them.
constexpr double kStartingOverlap = 1e-3;

// What the contacts between outlines have in common.
struct OutlineContacts {
  ContactScheduler* scheduler = nullptr;
  std::map<const Body*, std::vector<std::string>> contactsOf;
};

const Body& bodyIn(const Json& item, const std::string& path, const Scope& scope) {
  if (!item.is_string()) refuse(path, quote(item) + " is not the name of a body.");
  const std::string& name = item.get_ref<const std::string&>();
  if (name == kWholeMachine) refuse(path, "ground has no outline. Add a body with \"fixed\": true and an outline.");
  const Body& body = *std::any_cast<const Body*>(findOther(scope, "body", name, path));
  if (!body.settings().region) refuse(path, quote(name) + " has no outline.");
  return body;
}

std::vector<const Body*> readBodies(const Fields& fields) {
  const Json& names = fields.value("between");
  if (!names.is_array() || names.size() < 2)
    fields.refuse("between", quote(names) + " is not a list of two bodies or more.");
  if (names.size() > kMostBodiesInContact)
    fields.refuse("between", "a contact has at most " + std::to_string(kMostBodiesInContact) + " bodies.");
  std::vector<const Body*> bodies;
  std::set<const Body*> seen;
  for (const Json& name : names) {
    const std::string path = fields.pathOf("between." + std::to_string(bodies.size()));
    bodies.push_back(&bodyIn(name, path, fields.scope()));
    if (!seen.insert(bodies.back()).second) refuse(path, quote(name) + " is in the list twice.");
  }
  if (std::ranges::all_of(bodies, [](const Body* body) { return body->settings().fixed; }))
    fields.refuse("between", "all of these bodies are fixed.");
  return bodies;
}

// Two contacts would give the same pair two laws.
void refuseSharedPair(const std::string& name, const Fields& fields, const std::vector<const Body*>& bodies,
                      OutlineContacts& all) {
  std::map<std::string, const Body*> shared;
  for (const bool fixed : {false, true}) {
    for (const Body* body : bodies) {
      if (body->settings().fixed != fixed) continue;
      for (const std::string& other : all.contactsOf[body]) {
        if (const auto first = shared.find(other); first != shared.end()) {
          fields.refuse("between", first->second->name() + " and " + body->name() + " meet in " + other +
                                       " already. Two bodies can be together in one contact only.");
        }
        if (!fixed) shared[other] = body;
      }
    }
  }
  for (const Body* body : bodies) all.contactsOf[body].push_back(name);
}

void refuseOverlap(const Fields& fields, const std::vector<const Body*>& bodies) {
  std::vector<AxisBox> boxes;
  std::vector<double> thicknesses;
  for (const Body* body : bodies) {
    const Region& region = *body->settings().region;
    boxes.push_back(boxOf(placed(region, body->startingPose().toWorld({}), body->startingAngle())));
    thicknesses.push_back(2 * areaOf(region) / perimeterOf(region));
  }
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const Body& a = *bodies[j];
      const Body& b = *bodies[i];
      if (!boxes[i].reaches(boxes[j], 0) || (a.settings().fixed && b.settings().fixed)) continue;
      const auto overlap =
          overlapOf(*a.settings().region, *b.settings().region, a.startingPose().toLocal(b.startingPose().toWorld({})),
                    b.startingAngle() - a.startingAngle(), kStartingOverlap * std::min(thicknesses[i], thicknesses[j]));
      if (!overlap) continue;
      const Vec2 place = a.startingPose().toWorld(overlap->place);
      fields.refuse("between", "the outlines of " + a.name() + " and " + b.name() + " overlap at the start, by about " +
                                   formatNumber(overlap->depth, 2) + " m at [" + formatNumber(place.u, 4) + ", " +
                                   formatNumber(place.v, 4) + "]. Move one of them, or leave one out of the list.");
    }
  }
}

void addSignalReferences(const Assembly& assembly, ContactScheduler::References& references) {
  for (const Part& part : assembly.parts()) {
    for (const Signal* signal : signalsOf(part)) {
      references.coordinates.insert(signal->followedCoordinate());
      if (signal->formula() == nullptr) continue;
      for (const FormulaInput& input : signal->formula()->inputs()) {
        references.elements.insert(input.element);
        references.ledger = references.ledger || input.path.starts_with("energy.");
      }
    }
  }
}

ContactScheduler& schedulerOf(const std::string& name, Assembly& assembly) {
  ContactScheduler*& scheduler = assembly.shared<OutlineContacts>().scheduler;
  if (scheduler != nullptr) return *scheduler;
  scheduler = &assembly.system.add<ContactScheduler>(name);
  assembly.whenBuilt([&assembly, scheduler] {
    scheduler->findReferences = [&assembly, named = assembly.scope.named] {
      ContactScheduler::References references{named};
      addSignalReferences(assembly, references);
      return references;
    };
  });
  return *scheduler;
}

using PointVisitor = std::function<void(const OutlinePair&, const OutlinePair::Point&)>;

Json pointsOf(const std::function<void(const PointVisitor&)>& visitPoints) {
  Json points = Json::array();
  visitPoints([&](const OutlinePair& pair, const OutlinePair::Point& point) {
    if (point.state.normalForce <= 0) return;
    const Vec2 force = point.inWorld(point.state.normalForce, point.state.tangentForce);
    points.push_back({{"a", pair.body(0).name()},
                      {"b", pair.body(1).name()},
                      {"point", {point.touch.position.u, point.touch.position.v}},
                      {"force", {force.u + 0.0, force.v + 0.0}}});
  });
  return points;
}

}  // namespace

void reportSteppedTime(Part& part, const SteppedTime& stepped) {
  part.outputs.push_back({"stepped", [&stepped](Reading&) { return stepped.total; }});
  part.report = [&stepped](Json& entry, Reading&) { entry["stepped"] = stepped.total; };
}

void buildOutlineContact(const std::string& name, const Fields& fields, Assembly& assembly) {
  for (const char* other : {"tips", "walls"}) {
    if (fields.has(other)) fields.refuse(other, "a contact has either between, or tips and walls.");
  }
  const std::vector<const Body*> bodies = readBodies(fields);
  refuseSharedPair(name, fields, bodies, assembly.shared<OutlineContacts>());
  refuseOverlap(fields, bodies);
  System& system = assembly.system;
  auto& contact = system.add<OutlineContact>(name, fields.number("restitution"), fields.number("friction"));
  ContactScheduler& scheduler = schedulerOf(name, assembly);
  scheduler.addContact(system, contact, bodies);

  const auto visitPoints = [&scheduler, &contact, coordinates = system.possibleContacts.back()](
                               Reading& reading, const PointVisitor& visit) {
    reading.publishContactForces(coordinates);
    scheduler.visitPairs(contact, [&](const OutlinePair& pair) {
      for (const OutlinePair::Point& point : pair.points()) visit(pair, point);
    });
  };
  const Reader force = [visitPoints](Reading& reading) {
    double sum = 0;
    visitPoints(reading, [&](const OutlinePair&, const OutlinePair::Point& point) { sum += point.state.normalForce; });
    return sum;
  };
  Part& part = assembly.addPart(name, contactKind());
  part.outputs = {{"gap", [&scheduler, &contact](Reading& r) { return scheduler.leastGap(contact, r.at()); }},
                  {"impacts", [&contact](Reading&) { return contact.impacts; }},
                  {"lost", lostReader(contact.account)},
                  {"force", force}};
  reportSteppedTime(part, contact.steppedTime);
  part.extendState = [visitPoints](Json& entry, Reading& reading) {
    entry["points"] = pointsOf([&](const PointVisitor& visit) { visitPoints(reading, visit); });
  };
}

}  // namespace wheelwork
