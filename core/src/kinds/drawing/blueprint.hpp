#pragma once

#include <map>
#include <string>

#include "model/run.hpp"
#include "solids/linkage/planar_machine.hpp"
#include "solids/train/train.hpp"

namespace wheelwork {

// One element as its kind's drawing reads it. Its settings are in SI, with the defaults filled in.
class ReportedElement {
 public:
  ReportedElement(const std::string& elementName, const Json& entry, const Json& declared)
      : name(elementName), report(entry), declared_(declared) {}

  const Json& setting(const char* key) const { return report["settings"][key]; }
  bool has(const char* key) const { return report["settings"].contains(key); }
  // Whether the document itself has it.
  bool gives(const char* key) const { return declared_.contains(key); }
  double number(const char* key) const { return setting(key).get<double>(); }
  std::optional<double> optionalNumber(const char* key) const {
    return has(key) ? std::optional(number(key)) : std::nullopt;
  }
  std::string text(const char* key) const { return setting(key).get<std::string>(); }
  const Json& json() const { return declared_; }
  bool isStraight() const { return report.contains("straight"); }

  const std::string& name;
  const Json& report;

 private:
  const Json& declared_;
};

inline Vec2 pointIn(const Json& pair) { return {pair[0].get<double>(), pair[1].get<double>()}; }

// A straight axis that is a `mass`.
struct LineMass {
  double mass = 0;
  std::optional<std::array<double, 2>> limits;
  bool hasNode = false;
};

// What the elements of a machine add themselves to, kind by kind. It is then laid out as one assembled model.
class Blueprint {
 public:
  Blueprint(Machine::Run& run, Drawing& into) : drawing(into), run_(run) {}

  // A number of the state, at the start.
  double startOf(const std::string& output) const;
  // It turns a node by that output's change since the start.
  NodeMove turnBy(const std::string& output) const { return {output, startOf(output), 1}; }

  // The shaft that a setting names. There is none, and a note says why, if it is an axis that the train does not have.
  std::optional<int> shaft(const ReportedElement& element, const char* setting, bool needsNote = true);
  // The same for several, or none if any is missing.
  std::optional<std::vector<int>> shafts(const ReportedElement& element, const std::vector<const char*>& settings);
  bool isElement(const std::string& name) const { return run_.assembly().findPart(name) != nullptr; }
  bool hasShaft(const std::string& name) const { return shaftsByName_.contains(name); }
  void addShaft(TrainShaft shaft);
  // A body's pin in the ground is a shaft too, under the names of both, if something acts on it.
  void offerHinge(std::size_t joint, const std::string& pin, const std::string& body, Vec2 place);

  // The index of a body, or -1 for the ground.
  int body(const std::string& name) const;

  // For a model that is whole by itself, such as a transaxle's.
  void addWhole(std::vector<ModelNode> nodes) { wholes_.push_back(std::move(nodes)); }

  // Runs the machine a little, if it has joints or loose masses, and then draws it all.
  void finish();

  Drawing& drawing;
  Train train;
  PlanarMachine planar;
  std::map<std::string, LineMass> masses;
  // Springs between masses, each with the two that it names.
  std::vector<std::pair<std::string, std::array<std::string, 2>>> lineSprings;
  bool hasArms = false;

 private:
  struct OfferedHinge {
    std::size_t joint;
    std::string body;
    Vec2 place;
    std::optional<int> shaft;
  };

  Machine::Run& run_;
  std::map<std::string, int> shaftsByName_;
  std::vector<OfferedHinge> hinges_;
  std::map<std::string, std::size_t> hingesByName_;
  std::vector<std::vector<ModelNode>> wholes_;
};

// The assembled model of a document.
Drawing assembledModel(const Json& document, bool lite);

}  // namespace wheelwork
