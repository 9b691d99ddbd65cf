#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "solids/parts/workshop.hpp"

namespace wheelwork {

// The document's `make`.
struct Allowances {
  std::optional<double> backlash;
  double bore = 0;  // on the diameter
  double kerf = 0;
};

struct FlatPart {
  std::string name;  // NODE/SOLID
  Region outline;
};

// A size that the document left open.
struct Choice {
  std::string element;
  std::string setting;
  std::vector<double> values;

  bool operator==(const Choice&) const = default;
};

struct MeshingPair {
  std::string element;
  std::array<std::string, 2> gears;  // each as NODE/SOLID
  std::optional<double> backlash;    // normal; a clock's teeth have none that is set
};

// An assembled model while it is built, with all that is said about it.
class Drawing {
 public:
  Drawing(bool lite, const Allowances& allowances, std::set<std::string> elementNames)
      : shop(lite), make(allowances), taken_(std::move(elementNames)) {}

  // The radius of the hole for a shaft or a pin of that radius.
  double holeFor(double radius) const { return radius + make.bore / 2; }

  // Gives the wanted name, with a number after it if an element or a node has it.
  std::string freeName(const std::string& wanted);
  std::size_t addNode(ModelNode node);
  // Gives NODE/SOLID. A name that the node has already gets a number.
  std::string add(std::size_t node, Workpiece piece, const std::string& element);

  void choose(const std::string& element, const char* setting, std::vector<double> values);
  void note(const std::string& element, const std::string& text);

  // Makes the solids of the nodes from `first` on part along z in an exploded view.
  void explode(std::size_t first);
  // Sets the nodes from `first` on beside and behind the earlier ones, so that the two can never meet.
  void standApart(std::size_t first, bool keepsPlace);
  // Turns the nodes from `first` on about the world's origin, and then moves them.
  void move(std::size_t first, const std::array<double, 4>& orientation, Vec3 shift);

  Workshop shop;
  Allowances make;
  std::vector<ModelNode> nodes;
  std::vector<FlatPart> flatParts;
  std::vector<Choice> choices;
  std::vector<std::string> notes;
  std::vector<MeshingPair> pairs;

 private:
  std::set<std::string> taken_;
  std::size_t triangles_ = 0;
};

// The moves of a node that turns `gain` times as far.
std::vector<NodeMove> gearedBy(std::vector<NodeMove> moves, double gain);
// Those of a node that turns by the first angle less the second.
std::vector<NodeMove> turnBetween(std::vector<NodeMove> moves, const std::vector<NodeMove>& less);

std::array<double, 4> turnAbout(Vec3 axis, double angle);
std::string inMillimetres(double length);

// Refuses the model. Without an element the path is that of all elements.
[[noreturn]] void cannotDraw(const std::string& element, const std::string& setting, const std::string& cause);

}  // namespace wheelwork
