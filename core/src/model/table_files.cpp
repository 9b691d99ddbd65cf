#include "model/table_files.hpp"

#include "format/json.hpp"
#include "model/kind.hpp"

namespace wheelwork {
namespace {

// Of the rows that a kind takes as a setting, or 0 if it takes something else there.
std::size_t columnsOfSetting(const Json& element, const std::string& name) {
  const Json* kindName = childOf(element, "kind");
  const Kind* kind =
      kindName != nullptr && kindName->is_string() ? declarableKind(kindName->get<std::string>()) : nullptr;
  const Setting* setting = kind == nullptr ? nullptr : findSetting(kind->settings, name);
  if (setting == nullptr) return 0;
  const ValueShape& shape = setting->shape.alternativeFor(Json::array());
  const bool isRows = shape.type == ValueShape::Type::List && shape.item().type == ValueShape::Type::Tuple;
  return isRows && shape.item().parts.size() <= 3 ? shape.item().parts.size() : 0;
}

class TableFinder {
 public:
  std::vector<TableFile> found;

  void inMachine(Json& machine, const std::string& prefix) {
    eachIn(machine, "maps", prefix,
           [&](Json& map, const std::string& path) { note({path, &map, TableFile::Use::Map}); });
    eachIn(machine, "elements", prefix, [&](Json& element, const std::string& path) { inSettings(element, path); });
    eachIn(machine, "script", prefix, [&](Json& entry, const std::string& path) { inSettings(entry, path); });
    eachIn(machine, "assemblies", prefix, [&](Json& part, const std::string& path) { inMachine(part, path + "."); });
  }

 private:
  template <class Visit>
  static void eachIn(Json& parent, const std::string& name, const std::string& prefix, Visit visit) {
    if (!parent.is_object() || !parent.contains(name) || !parent[name].is_structured()) return;
    for (const auto& member : parent[name].items()) visit(member.value(), prefix + name + "." + member.key());
  }

  void note(TableFile file) {
    if (file.source->is_string() || file.source->contains("file")) found.push_back(std::move(file));
  }

  // Of an element or a command, whose own "table" is no signal's. Users name the ports and parameters.
  void inSettings(Json& settings, const std::string& path) {
    if (!settings.is_object()) return;
    for (const auto& [name, value] : settings.items()) {
      const std::string place = std::string(path).append(".").append(name);
      if (name == "table") {
        if (const std::size_t columns = columnsOfSetting(settings, name))
          note({place, &value, TableFile::Use::Setting, columns});
      } else if (name == "command") {
        inSettings(value, place);
      } else if (name != "ports" && name != "parameters") {
        inValue(value, place);
      }
    }
  }

  void inValue(Json& value, const std::string& path) {
    if (value.contains("command")) {
      inSettings(value, path);
    } else if (value.contains("table")) {
      note({path + ".table", &value["table"]});
    } else if (value.contains("curve")) {
      if (value["curve"].contains("points")) note({path + ".curve.points", &value["curve"]["points"]});
    } else if (value.is_structured()) {
      for (const auto& member : value.items()) {
        if (member.value().is_structured()) inValue(member.value(), path + "." + member.key());
      }
    }
  }
};

}  // namespace

std::vector<TableFile> tableFilesIn(Json& document) {
  TableFinder finder;
  finder.inMachine(document, "");
  return std::move(finder.found);
}

}  // namespace wheelwork
