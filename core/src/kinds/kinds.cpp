#include "kinds/kinds.hpp"

#include <algorithm>

#include "format/json.hpp"

namespace wheelwork {

const std::vector<const Kind*>& allKinds() {
  static const std::vector<const Kind*> kinds{
#define WHEELWORK_KIND(function) &function(),
#include "kinds/kind_list.inc"
#undef WHEELWORK_KIND
  };
  return kinds;
}

namespace {

const std::string& nounOf(const Fields& fields, const char* port) { return fields.setting(port).shape.noun; }

}  // namespace

std::vector<int> distinctShafts(const Fields& fields, const std::vector<const char*>& names) {
  std::vector<int> shafts;
  for (const char* name : names) {
    const int shaft = fields.shaft(name);
    if (const auto same = std::ranges::find(shafts, shaft); same != shafts.end()) {
      fields.refuse(name, quote(fields.value(name)) + " is its " + names[same - shafts.begin()] +
                              " already. Name another " + nounOf(fields, name) + ".");
    }
    shafts.push_back(shaft);
  }
  if (shafts == std::vector{kGround})
    fields.refuse(names.front(), "the ground does not move. Name a " + nounOf(fields, names.front()) + ".");
  return shafts;
}

std::vector<int> movingShafts(const Fields& fields, const std::vector<const char*>& names) {
  for (const char* name : names) distinctShafts(fields, {name});
  return distinctShafts(fields, names);
}

std::vector<double> readNumbers(const Fields& fields, std::string_view name) {
  return readNumbers(fields.value(name), fields.setting(name).shape, fields.pathOf(name));
}

std::vector<double> readNumbers(const Json& list, const ValueShape& shape, const std::string& path) {
  const bool isTuple = shape.type == ValueShape::Type::Tuple;
  const std::size_t size = isTuple ? shape.parts.size() : shape.most;
  if (!list.is_array() || list.size() != size)
    refuse(path, quote(list) + " is not a list of " + std::to_string(size) + " values.");
  std::vector<double> numbers;
  numbers.reserve(size);
  for (std::size_t i = 0; i < size; ++i)
    numbers.push_back(readQuantity(list[i], shape.parts[isTuple ? i : 0], path + "." + std::to_string(i)));
  return numbers;
}

std::function<Action(const Fields&)> impulseOn(int coordinate) {
  return [coordinate](const Fields& command) -> Action {
    return [coordinate, impulse = command.number("impulse")](Simulation& simulation) {
      simulation.addImpulse(coordinate, impulse);
    };
  };
}

Reader variableReader(int variable) { return VariableReader{variable}; }

Reader lostReader(int account) {
  return [account](Reading& reading) { return reading.lost(account); };
}

Reader negated(Reader reader) {
  return [reader = std::move(reader)](Reading& reading) { return -reader(reading); };
}

Reader powerReader(Reader torque, int shaft) {
  return [torque = std::move(torque), shaft](Reading& reading) { return torque(reading) * reading.at().speed(shaft); };
}

OutputRow lostRow() { return {"lost", "J", "Energy that it has turned into heat."}; }
OutputRow workRow() { return {"work", "J", "Net work that it has put in."}; }
OutputRow lockedRow() { return {"locked", "", "Whether it holds without slip.", OutputRow::Form::Flag}; }

}  // namespace wheelwork
