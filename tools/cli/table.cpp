#include "table.hpp"

#include "files.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "wheelwork/gear_contact.hpp"

namespace wheelwork::cli {
namespace {

template <class Visit>
void eachWithTable(Json& document, Visit visit) {
  const auto elements = document.find("elements");
  if (elements == document.end() || !elements->is_object()) return;
  for (const auto& [name, element] : elements->items()) {
    if (element.contains("table") && element.contains("kind") && element["kind"] == "gear_pair") visit(name, element);
  }
}

}  // namespace

void anchorTableNames(Json& document, const std::string& machine) {
  eachWithTable(document, [&](const std::string&, Json& pair) { anchorName(pair["table"], machine); });
}

void readTables(Json& document) {
  eachWithTable(document, [](const std::string& name, Json& pair) {
    if (!pair["table"].is_string()) return;
    const std::string path = pair["table"];
    try {
      if (std::error_code error; !std::filesystem::is_regular_file(path, error))
        throw InputError("there is no such file.");
      pair["table"] = loadDocument(path);
    } catch (const InputError& error) {
      throw InputError("elements." + name + ".table: " + path + " cannot be read as a table: " + error.what());
    }
  });
}

void dropTables(Json& document) {
  eachWithTable(document, [](const std::string&, Json& pair) { pair.erase("table"); });
}

Json writeTable(const Json& document, const std::string& element, const std::string& path) {
  const GearContact contact(document, element);
  Output file(path);
  Progress progress;
  Json table = contact.table([&](double share) { progress.show(share); });
  file.write(table.dump(1) + '\n');
  file.commit();
  return {{"error", table["error"]}};
}

}  // namespace wheelwork::cli
