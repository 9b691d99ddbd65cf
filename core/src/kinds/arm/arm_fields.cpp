#include "kinds/arm/arm_fields.hpp"

#include <algorithm>

#include "format/formula/syntax.hpp"
#include "format/rows.hpp"
#include "math/principal_axes.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

using Mark = Signal::Mark;

// Shares of its trace by which rounding may spoil a tensor's symmetry, and the balance of its moments.
constexpr double kTensorRounding = 1e-6;
constexpr double kMomentRounding = 1e-3;

// The numbers of a signal as it is written, each with the end of its path.
std::vector<std::pair<std::string, Mark>> numbersOf(const Json& written) {
  if (holdsFormula(written) || written.contains("period")) return {};
  if (written.contains("table") && startsWithUnits(written["table"])) return {};
  if (!written.is_object()) return {{"", {Mark::On::Level}}};
  if (written.contains("sine")) {
    return {{".sine.amplitude", {Mark::On::Amplitude}},
            {".sine.frequency", {Mark::On::Frequency}},
            {".sine.phase", {Mark::On::Phase}},
            {".sine.offset", {Mark::On::Level}}};
  }
  std::vector<std::pair<std::string, Mark>> numbers;
  const Json* rows = childOf(written, "table");
  for (int row = 0; rows != nullptr && row < std::ssize(*rows); ++row) {
    numbers.push_back({".table." + std::to_string(row) + ".0", {Mark::On::RowTime, row}});
    numbers.push_back({".table." + std::to_string(row) + ".1", {Mark::On::RowValue, row}});
  }
  return numbers;
}

ValueShape tensorEntry() { return takes::quantity(kInertia, {-kArmInertia.most, kArmInertia.most}); }

bool sharesItsTime(const Json& rows, std::size_t row) {
  const auto timeOf = [&](std::size_t i) { return readQuantity(rows[i][0], kTime, kAny, ""); };
  return (row > 0 && timeOf(row - 1) == timeOf(row)) || (row + 1 < rows.size() && timeOf(row + 1) == timeOf(row));
}

}  // namespace

ValueShape rungs() { return takes::choice({"kinematic", "dynamic"}); }

ValueShape frameName() { return takes::attachment("frame").labelled("text", "a frame's name"); }

ValueShape momentsOrTensor() {
  return takes::list(takes::either({takes::quantity(kInertia, kArmInertia), takes::list(tensorEntry(), 3)}), 3);
}

bool ArmFields::isLeftOut(const char* name) const {
  return !fields_.has(name) && !fields_.setting(name).required && !fields_.setting(name).fallback;
}

Dual ArmFields::seeded(double value, const std::string& path) const {
  return {value, offerForGradient(assembly_, path) ? 1.0 : 0.0};
}

std::vector<Dual> ArmFields::readList(const Json& list, std::size_t size, const std::string& path,
                                      const ValueShape& item) const {
  if (!list.is_array() || list.size() != size)
    refuse(path, quote(list) + " is not a list of " + std::to_string(size) + " values.");
  std::vector<Dual> numbers;
  for (const Json& value : list) {
    // As a field of its own, so that it gets the same warnings.
    const std::string place = std::to_string(numbers.size());
    const Json alone{{place, value}};
    const Settings table{Setting(place, item)};
    const Fields one(alone, path, table, fields_.scope());
    numbers.push_back(seeded(one.number(place), one.pathOf(place)));
  }
  return numbers;
}

std::vector<Dual> ArmFields::numbers(const char* name, std::size_t size) const {
  return readList(isLeftOut(name) ? Json(size, 0) : fields_.value(name), size, fields_.pathOf(name),
                  *fields_.setting(name).shape.scalar());
}

Vector3<Dual> ArmFields::vector(const char* name) const {
  const std::vector<Dual> parts = numbers(name, 3);
  return {parts[0], parts[1], parts[2]};
}

Matrix3<Dual> ArmFields::inertia() const {
  const Json& given = fields_.value("inertia");
  if (!given.is_array() || given.size() != 3)
    fields_.refuse("inertia", quote(given) + " is not a list of 3 moments, or of a tensor's 3 rows.");
  if (!hasFullTensor(fields_)) return Matrix3<Dual>::diagonal(vector("inertia"));

  const ValueShape item = tensorEntry();
  const auto pathOf = [&](int i) { return fields_.pathOf("inertia." + std::to_string(i)); };
  std::array<std::vector<Dual>, 3> rows;
  for (int i = 0; i < 3; ++i) rows[i] = readList(given[i], 3, pathOf(i), item);
  const double trace = std::abs(rows[0][0].value) + std::abs(rows[1][1].value) + std::abs(rows[2][2].value);
  // The two places of a product of inertia hold one number, so a gradient by either moves both.
  const auto product = [&](int i, int j) -> Dual {
    if (std::abs(rows[i][j].value - rows[j][i].value) > kTensorRounding * trace) {
      refuse(pathOf(i) + "." + std::to_string(j), quote(given[i][j]) + " differs from the " + quote(given[j][i]) +
                                                      " across the diagonal. An inertia tensor is symmetric.");
    }
    return {(rows[i][j].value + rows[j][i].value) / 2, rows[i][j].tangent + rows[j][i].tangent};
  };
  const Dual xy = product(0, 1);
  const Dual xz = product(0, 2);
  const Dual yz = product(1, 2);
  const Matrix3<Dual> tensor{{rows[0][0], xy, xz}, {xy, rows[1][1], yz}, {xz, yz, rows[2][2]}};
  const auto [x, y, z] = principalAxes(narrowed<double>(tensor)).moments;
  if (const double least = std::min({x, y, z}); least < -kTensorRounding * trace) {
    fields_.refuse("inertia", "no body has this tensor, since one of its principal moments is " +
                                  formatNumber(least, 3) + " kg*m^2. Check its numbers and their units.");
  }
  return tensor;
}

Pose3<Dual> ArmFields::pose() const {
  const std::vector<Dual> q = numbers("orientation", 4);
  if (std::ranges::all_of(q, [](Dual part) { return part.value == 0; }))
    fields_.refuse("orientation", "it is all zeros. Give a quaternion [w, x, y, z]; [1, 0, 0, 0] is no turn.");
  return {rotationOf<Dual>({q[0], q[1], q[2], q[3]}), vector("at")};
}

void ArmFields::markIfWanted(Signal& signal, const Json& written, const std::string& path) const {
  if (assembly_.gradientBy.empty()) return;
  for (const auto& [ending, mark] : numbersOf(written)) {
    if (!offerForGradient(assembly_, path + ending)) continue;
    if (mark.on == Mark::On::RowTime && sharesItsTime(written["table"], mark.row))
      refuse(path + ending,
             "this row makes a jump with its neighbour, so its time cannot move both ways. Part the two.");
    signal.mark(mark);
  }
}

Signal ArmFields::signal(const char* name) const {
  Signal signal = fields_.signal(name);
  markIfWanted(signal, fields_.value(name), fields_.pathOf(name));
  return signal;
}

std::vector<Signal> ArmFields::signals(const char* name, std::size_t size) const {
  const bool leftOut = isLeftOut(name);
  std::vector<Signal> signals = leftOut ? std::vector<Signal>(size) : fields_.signals(name, size);
  for (std::size_t i = 0; i < size; ++i)
    markIfWanted(signals[i], leftOut ? Json() : fields_.value(name)[i], fields_.pathOf(name) + "." + std::to_string(i));
  return signals;
}

Signal ArmFields::constantSignal(const char* name, const std::string& item, Dual value) const {
  Signal signal(value.value);
  if (offerForGradient(assembly_, fields_.pathOf(name) + item) || value.tangent != 0) signal.mark({Mark::On::Level});
  return signal;
}

void warnOfUnrealBody(const Fields& fields, const Matrix3<Dual>& inertia) {
  const auto [x, y, z] = principalAxes(narrowed<double>(inertia)).moments;
  if (2 * std::max({x, y, z}) <= (1 + kMomentRounding) * (x + y + z)) return;
  fields.warn("inertia", "one principal moment is larger than the other two together, as in no real body.");
}

bool hasFullTensor(const Fields& fields) {
  const Json& given = fields.value("inertia");
  return given.is_array() && !given.empty() && given[0].is_array();
}

void refuseGiven(const Fields& fields, const std::vector<const char*>& names, const std::string& cause) {
  for (const char* name : names) {
    if (fields.has(name)) fields.refuse(name, cause);
  }
}

void checkPrescribed(const Fields& fields, const char* name, JointSpec::Drive drive) {
  if (!fields.has(name)) return;
  const Json& given = fields.value(name);
  for (const Json& signal : given.is_array() ? given : Json::array({given})) {
    const Json* curve = childOf(signal, "curve");
    if (curve == nullptr) continue;
    if (drive == JointSpec::Drive::Speed && (*curve)["of"].get_ref<const std::string&>().ends_with(".angle")) continue;
    fields.refuse(name,
                  "a prescribed motion can follow a shaft only as a speed over that shaft's angle. Give a sine or a "
                  "table, or use the dynamic rung.");
  }
}

}  // namespace wheelwork
