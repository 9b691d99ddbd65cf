#include "solids/files/three_mf_file.hpp"

#include <boost/crc.hpp>
#include <map>

#include "math/text/ascii.hpp"
#include "solids/files/bytes.hpp"
#include "solids/files/xml_text.hpp"
#include "solids/layout/arrangement.hpp"

namespace wheelwork {
namespace {

constexpr const char* kXmlHead = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
constexpr const char* kContentTypes =
    R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
    R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
    R"(<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>)";
constexpr const char* kRelationships =
    R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)"
    R"(<Relationship Id="model" Target="/3D/3dmodel.model" )"
    R"(Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/></Relationships>)";

// A ZIP archive whose members are stored as they are, and dated 1 January 1980, so that it has the same bytes each
// time.
std::string storedZip(const std::vector<std::pair<std::string, std::string>>& members) {
  std::string file;
  std::string directory;
  const auto words = [](std::string& bytes, std::initializer_list<std::size_t> values) {
    for (const std::size_t value : values) appendBytes(bytes, static_cast<std::uint16_t>(value));
  };
  const auto longs = [](std::string& bytes, std::initializer_list<std::size_t> values) {
    for (const std::size_t value : values) appendBytes(bytes, static_cast<std::uint32_t>(value));
  };
  for (const auto& [name, content] : members) {
    boost::crc_32_type check;
    check.process_bytes(content.data(), content.size());
    std::string fields;
    words(fields, {20, 0, 0, 0, 33});
    longs(fields, {check.checksum(), content.size(), content.size()});
    words(fields, {name.size(), 0});
    directory += "PK\1\2";
    words(directory, {20});
    directory += fields;
    words(directory, {0, 0, 0});
    longs(directory, {0, file.size()});
    directory += name;
    file.append("PK\3\4").append(fields).append(name).append(content);
  }
  std::string end = "PK\5\6";
  words(end, {0, 0, members.size(), members.size()});
  longs(end, {directory.size(), file.size()});
  words(end, {0});
  return file + directory + end;
}

// A solid has a vertex for each normal at a corner, and 3MF wants each corner once.
std::string meshXmlOf(const std::vector<ModelNode>& model, const ModelNode& node, const Solid& solid, Vec3 origin) {
  std::map<std::array<double, 3>, std::string> numbers;
  std::vector<const std::string*> numberOf;
  std::string xml = "<mesh><vertices>\n";
  for (std::size_t vertex = 0; vertex < solid.positions.size() / 3; ++vertex) {
    const Vec3 own = pointOf(solid, vertex);
    const auto [entry, isNew] = numbers.try_emplace({own.x, own.y, own.z}, std::to_string(numbers.size()));
    numberOf.push_back(&entry->second);
    if (!isNew) continue;
    const auto [x, y, z] = 1000 * (inWorld(model, node, own) - origin);
    xml += "<vertex x=\"" + ascii::withDecimals(x, 5) + "\" y=\"" + ascii::withDecimals(y, 5) + "\" z=\"" +
           ascii::withDecimals(z, 5) + "\"/>\n";
  }
  xml += "</vertices><triangles>\n";
  for (std::size_t i = 0; i < solid.indices.size(); i += 3) {
    const auto [a, b, c] =
        std::array{numberOf[solid.indices[i]], numberOf[solid.indices[i + 1]], numberOf[solid.indices[i + 2]]};
    if (a != b && b != c && c != a) xml += "<triangle v1=\"" + *a + "\" v2=\"" + *b + "\" v3=\"" + *c + "\"/>\n";
  }
  return xml + "</triangles></mesh>";
}

}  // namespace

// The format wants all coordinates positive.
std::string threeMfFile(const std::vector<ModelNode>& model) {
  const Vec3 origin = boundsOf(model, 0, model.size()).value_or(Bounds{}).least;
  std::string xml =
      std::string(kXmlHead) +
      R"(<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"><resources>)";
  std::string build;
  int count = 0;
  for (const ModelNode& node : model) {
    for (const Solid& solid : node.solids) {
      if (!node.replaces.empty() || solid.material == "oil") continue;
      const std::string id = std::to_string(++count);
      xml += "\n<object id=\"" + id + R"(" type="model" name=")" + xmlText(node.name + "/" + solid.name) + "\">" +
             meshXmlOf(model, node, solid, origin) + "</object>";
      build += "<item objectid=\"" + id + "\"/>\n";
    }
  }
  xml += "\n</resources><build>\n" + build + "</build></model>\n";
  return storedZip({{"[Content_Types].xml", std::string(kXmlHead) + kContentTypes},
                    {"_rels/.rels", std::string(kXmlHead) + kRelationships},
                    {"3D/3dmodel.model", std::move(xml)}});
}

}  // namespace wheelwork
