#include "model/controls.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

#include "format/formula/formula_scope.hpp"
#include "format/json.hpp"
#include "model/live_parameters.hpp"

namespace wheelwork {
namespace {

// The element, and the field of its command. An element's name may hold dots, so the path is parted from its end.
std::pair<std::string, std::string> splitSignalPath(const std::string& path) {
  std::size_t dot = path.rfind('.');
  if (dot != std::string::npos && dot > 0 && path.find_first_not_of("0123456789", dot + 1) == std::string::npos)
    dot = path.rfind('.', dot - 1);
  if (dot == std::string::npos) refuse(path, "this is not the path of a signal, such as \"push.torque\".");
  std::string element = path.substr(0, dot);
  if (constexpr std::string_view kPrefix = "elements."; element.starts_with(kPrefix)) element.erase(0, kPrefix.size());
  return {element, path.substr(dot + 1)};
}

const ValueShape& shapeOfSignal(const Part& part, const std::string& field, const std::string& path) {
  std::vector<std::string> fields;
  for (const auto& [name, signals] : part.signals) {
    const ValueShape& shape = findSetting(part.kind->allCommands(), name)->shape;
    const bool isList = shape.type == ValueShape::Type::List;
    for (std::size_t i = 0; i < (isList ? signals.size() : 1); ++i) {
      if (fields.emplace_back(isList ? name + "." + std::to_string(i) : name) == field) return *shape.scalar();
    }
  }
  if (fields.empty()) refuse(path, quote(part.name) + " has no signal to control.");
  refuse(path, quote(part.name) + " has no signal " + quote(field) + ". " + suggest(field, fields));
}

// The reader words a refusal, and takes a tiny number as 0. Other numbers spare it the cost of making JSON.
double checkedNumber(double number, const ValueShape& shape, const std::string& path) {
  if (shape.range.holds(number) && std::abs(number) > 1e-9) return number;
  if (!std::isfinite(number)) refuse(path, "a number must be finite.");
  // JavaScript writes -0 as 0, and the recording must replay from that too.
  return readQuantity(number + 0.0, shape, path);
}

}  // namespace

std::optional<std::string> parameterNamedBy(const std::string& path, const Assembly& assembly) {
  if (constexpr std::string_view kPrefix = "parameters."; path.starts_with(kPrefix)) return path.substr(kPrefix.size());
  Parameters& parameters = assembly.scope.formulas->parameters;
  const bool isBare = path.find('.') == std::string::npos && !parameters.all().empty();
  return isBare || parameters.find(path) != nullptr ? std::optional(path) : std::nullopt;
}

Signal& signalNamedBy(const std::string& path, const Assembly& assembly) {
  const auto [element, field] = splitSignalPath(path);
  const Part& part = assembly.part(element, path);
  shapeOfSignal(part, field, path);
  const std::size_t dot = field.find('.');
  return *part.signals.at(field.substr(0, dot))[dot == std::string::npos ? 0 : std::stoul(field.substr(dot + 1))];
}

Controls::Controls(const std::vector<std::string>& paths, const Assembly& assembly, CommandLog& log) {
  std::set<const CommandLog::Form*> forms;
  for (const std::string& path : paths) {
    const std::optional<std::string> parameter = parameterNamedBy(path, assembly);
    channels_.push_back(parameter ? parameterChannel(*parameter, path, assembly, log)
                                  : signalChannel(path, assembly, log));
    if (!forms.insert(channels_.back().form).second) refuse(path, "it is in the list twice.");
  }
}

Controls::Channel Controls::signalChannel(const std::string& path, const Assembly& assembly, CommandLog& log) {
  const auto [element, field] = splitSignalPath(path);
  const ValueShape& shape = shapeOfSignal(assembly.part(element, path), field, path);
  // Any value in range serves, since write() puts its own in.
  const Json entry{{"element", element}, {"command", {{field, shape.range.most}}}};
  return {path, shape, &log.formOf(entry), readLiveCommand(entry, assembly)};
}

Controls::Channel Controls::parameterChannel(const std::string& name, const std::string& path, const Assembly& assembly,
                                             CommandLog& log) {
  Parameter& parameter = LiveParameters::find(name, path, assembly);
  return {.path = path,
          .shape = takes::quantity(parameter.unit.dimension(), parameter.range),
          .form = &log.formOf({{"parameters", {{name, 0}}}}),
          .parameter = &parameter,
          .liveParameters = assembly.liveParameters};
}

// It compares with the machine as it is now, so a value that a script, a rule or a `set` has replaced is given again. A
// table or a formula differs even while it has the same value.
bool Controls::Channel::differs() const {
  if (parameter != nullptr) return parameter->value != value || (parameter->formula && !parameter->commanded);
  return !std::ranges::all_of(command.replacements, [&](const auto& one) { return one.first->isNumber(value); });
}

void Controls::Channel::give(Simulation& simulation) {
  for (auto& one : command.replacements) one.second = Signal(value);
  try {
    simulation.changeUndoably([&] {
      if (parameter != nullptr) return liveParameters->set({{parameter, value}}, simulation);
      command.apply(simulation);
    });
  } catch (const RunError& error) {
    refuseCommand(path, error);
  }
}

void Controls::write(std::span<const double> values, Simulation& simulation, CommandLog& log) {
  if (values.size() != channels_.size()) {
    refuse("control", "give one number for each path: " + std::to_string(channels_.size()) + ", and not " +
                          std::to_string(values.size()) + ".");
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    Channel& channel = channels_[i];
    channel.value = checkedNumber(values[i], channel.shape, channel.path);
  }
  if (std::ranges::none_of(channels_, &Channel::differs)) return;

  simulation.allOrNothing([&] {
    for (Channel& channel : channels_) {
      channel.given = channel.differs();
      if (channel.given) channel.give(simulation);
    }
  });
  for (const Channel& channel : channels_) {
    if (channel.given) log.addNumber(simulation.time(), *channel.form, channel.value);
  }
}

}  // namespace wheelwork
