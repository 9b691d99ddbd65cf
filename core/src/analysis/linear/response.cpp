// The frequency response, and the linear model that it comes from.
#include <cmath>

#include "analysis/linear/eigenmodes.hpp"
#include "analysis/linear/warnings.hpp"
#include "analysis/options.hpp"
#include "format/json.hpp"
#include "format/parse.hpp"
#include "math/text/wording.hpp"
#include "math/vector.hpp"
#include "wheelwork/analyses.hpp"

namespace wheelwork {
namespace {

const Settings& responseOptions() {
  const ValueShape frequency = takes::quantity(kFrequency, {1e-9, 1e9});
  static const Settings table{
      timeOption("at", "0"),
      {"input", takes::text(), kRequired, "A signal or a parameter, such as motor.torque."},
      {"output", takes::text(), kRequired, "A number of the state, such as wheel.speed."},
      {"frequencies",
       takes::object({{"from", frequency}, {"to", frequency}, {"count", takes::whole({1, 10000}), "200"}}), kRequired,
       "An object of from, to and count."}};
  return table;
}

const Settings& lineariseOptions() {
  static const Settings table{timeOption("at", "0"), {"inputs", pathList(0), "[]"}, {"outputs", pathList(0), "[]"}};
  return table;
}

Json rowsOf(const Eigen::MatrixXd& matrix) {
  Json rows = Json::array();
  for (Eigen::Index i = 0; i < matrix.rows(); ++i) {
    Json& row = rows.emplace_back(Json::array());
    for (Eigen::Index j = 0; j < matrix.cols(); ++j) row.push_back(matrix(i, j) + 0.0);
  }
  return rows;
}

}  // namespace

Json response(const Json& source, const Json& options) {
  const Scope scope;
  const Fields fields(options, "", responseOptions(), scope);
  const Fields range = fields.nested("frequencies");
  const double from = range.number("from");
  const double to = range.number("to");
  const int count = range.count("count");
  const std::string input = fields.text("input");
  const std::string output = fields.text("output");
  OperatingPoint point(documentFrom(source), fields.number("at"));
  point.setPaths({input}, {output});
  const TransferFunction transfer(stateSpaceOf(point));

  std::vector<std::string> warnings = warningsAt(point);
  Json points = Json::array();
  bool answers = false;
  for (int i = 0; i < count; ++i) {
    const double frequency = i == 0 ? from : i == count - 1 ? to : from * math::pow(to / from, i / (count - 1.0));
    const std::complex<double> value = transfer.at(2 * math::kPi * frequency);
    const double gain = length(Vec2{value.real(), value.imag()});
    if (!std::isfinite(gain))
      range.refuse("from", "a mode with no damping lies exactly at " + formatNumber(frequency) +
                               " Hz. Move the range a little.");
    // Half a turn counts as a lag.
    const double phase = gain == 0 ? 0 : angleOf({value.real(), value.imag()});
    points.push_back(
        {{"frequency", frequency}, {"gain", gain}, {"phase", phase > math::kPi - 1e-9 ? -math::kPi : phase + 0.0}});
    answers = answers || gain > 0;
  }
  if (!answers)
    warnings.push_back("output: at this time a small change of " + input + " does not reach " + output +
                       ". Something may be locked or open.");
  return {{"points", points}, {"warnings", warnings}};
}

Json linearise(const Json& source, const Json& options) {
  const Scope scope;
  const Fields fields(options, "", lineariseOptions(), scope);
  const std::vector<std::string> inputs = readPaths(fields, "inputs");
  const std::vector<std::string> outputs = readPaths(fields, "outputs");
  OperatingPoint point(documentFrom(source), fields.number("at"));
  point.setPaths(inputs, outputs);
  const StateSpace system = stateSpaceOf(point);
  std::vector<std::string> warnings = warningsAt(point);
  for (int row = 0; row < std::ssize(outputs); ++row) {
    for (int column = 0; column < std::ssize(inputs); ++column) {
      if (system.e(row, column) == 0) continue;
      warnings.push_back("outputs: " + outputs[row] + " also has " + formatNumber(system.e(row, column)) +
                         " times the rate of " + inputs[column] +
                         ", which these matrices cannot hold. The response has it.");
    }
  }
  return {{"states", system.states}, {"A", rowsOf(system.a)}, {"B", rowsOf(system.b)},
          {"C", rowsOf(system.c)},   {"D", rowsOf(system.d)}, {"warnings", warnings}};
}

}  // namespace wheelwork
