#pragma once

#include <functional>
#include <string>
#include <vector>

#include "format/fields.hpp"
#include "model/output.hpp"
#include "wheelwork/solid.hpp"

namespace wheelwork {

class Assembly;
class Blueprint;
class DrawnElement;
class ReportedElement;

// Makes an element's meshes. `node` is the only one that is wanted, if it is not empty. The others may then come
// without their solids.
using Drawer = std::function<std::vector<ModelNode>(bool lite, const std::string& node)>;

// All that there is to say about a kind of element. The reference, the schema, the TypeScript types and the workbench
// follow from this.
struct Kind {
  std::string name;
  std::string group;  // its heading in the palette
  std::string about;
  // The nouns of the references that may name it, such as "shaft".
  std::vector<std::string> standsFor;

  Settings settings;
  std::string rules;  // keywords of JSON Schema that tie several settings together, as a JSON object
  Settings commands;  // besides the settings that are signals

  // Settings with which it runs, as a JSON object. A name such as "shaft" or "shaft_2" stands for that kind's starter.
  std::string starter;
  // Other elements that the starter needs, as a JSON object of them by name.
  std::string companions = "{}";
  // What else the starter needs at the top of a document, as a JSON object.
  std::string starterDocument = "{}";

  OutputRows state;  // a diagram shows the first row, unless the kind has a reading of its own there
  OutputRows model;  // under `models`
  // The outputs that say most about a machine, to be plotted until someone chooses.
  std::vector<std::string> plotted;

  // Null if only another kind creates it.
  void (*build)(const std::string& name, const Fields& fields, Assembly& assembly) = nullptr;
  // May refuse an element that was meant as another kind, before its fields are held to the table.
  void (*refuseMistaken)(const Json& element, const std::string& path) = nullptr;
  // Elements are built stage by stage, so that a document may list them in any order. Joints name bodies and are axes
  // themselves. Cardan joints name axes, and decide where those start.
  enum class Stage { Axes, Joints, CardanJoints, Rest };
  Stage stage = Stage::Rest;
  // Whether it is an axis that moves on a line, or the form that a kind takes on such axes.
  bool straight = false;
  // That form, which has the same name and is not in the list of kinds. An element has it if it names a straight axis.
  const Kind& (*straightForm)() = nullptr;
  // Null, or giving an empty function, if it has no model that stands by itself.
  Drawer (*draw)(const Json& document, const DrawnElement& element) = nullptr;
  // Adds it to the assembled model of its machine. Null if it has no shape there.
  void (*assemble)(const ReportedElement& element, Blueprint& blueprint) = nullptr;

  // With what every element has: its kind and a description.
  const Settings& allSettings() const;
  const Settings& allCommands() const;
};

// Defined by the layer above, which has the kinds.
const std::vector<const Kind*>& allKinds();

// Null if no document can declare a kind of this name.
const Kind* declarableKind(std::string_view name);

// The kind's starter under the kind's name, last in a JSON object of all the elements that it needs.
Json starterElements(const Kind& kind);
// A whole document of those.
Json starterMachine(const Kind& kind);

}  // namespace wheelwork
