// The thin layer under the Python package; _core.pyi declares its types. Documents cross as JSON text.
#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "format/parse.hpp"
#include "model/arguments.hpp"
#include "shared_machine.hpp"
#include "wheelwork/analyses.hpp"
#include "wheelwork/model.hpp"
#include "wheelwork/verdict.hpp"

namespace wheelwork::python {
namespace {

std::string textOf(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }
nb::bytes bytesOf(const std::string& text) { return nb::bytes(text.data(), text.size()); }

// `files` gives a CSV file's bytes by its name, or None.
std::string documentText(const nb::bytes& source, const std::vector<std::string>& settings, const nb::callable& files) {
  Json document = documentFrom(textOf(source));
  for (const std::string& setting : settings) applySetting(document, setting);
  const auto fileNamed = [&](const std::string& name) -> std::optional<std::string> {
    const nb::object found = files(name);
    return found.is_none() ? std::nullopt : std::optional(textOf(nb::cast<nb::bytes>(found)));
  };
  return embedTables(document, fileNamed).dump();
}

std::string analysisText(const std::string& verb, const std::string& source, const std::string& text) {
  const nb::gil_scoped_release released;
  const Json options = parseDocument(text);
  if (verb == "modes") return modes(source, options).dump();
  if (verb == "response") return response(source, options).dump();
  if (verb == "linearise") return linearise(source, options).dump();
  if (verb == "verdict") return verdict(source).dump();
  if (verb == "model_report") return modelReport(source).dump();
  Interruptions interruptions;
  return statistics(source, options, [&](double) { interruptions.check(); }).dump();
}

std::string fitText(const std::string& source, const nb::bytes& data, const std::string& options,
                    const nb::callable& progress) {
  const std::string table = textOf(data);
  const nb::gil_scoped_release released;
  const auto tell = [&](const Json& step) {
    const nb::gil_scoped_acquire held;
    progress(step.dump());
  };
  return fit(source, table, parseDocument(options), tell).dump();
}

nb::bytes exportedBytes(const std::string& source, const std::string& format, bool lite, const std::string& part,
                        bool assembled, double animate) {
  std::string file;
  {
    const nb::gil_scoped_release released;
    file = exportModel(source, format, {lite, part, assembled, animate});
  }
  return bytesOf(file);
}

// Binds a call on the machine that needs nothing of Python.
template <class... Arguments, class Call>
auto locked(Call call) {
  return [call](SharedMachine& shared, Arguments... arguments) {
    return shared.use([&](Machine& machine) { return call(machine, arguments...); });
  };
}

void bindMachine(nb::module_& module) {
  using Text = const std::string&;
  nb::class_<SharedMachine>(module, "Machine")
      .def(nb::init<Text, const std::map<std::string, nb::object>&>())
      .def(nb::init<Text>())
      .def("time", locked<>([](Machine& machine) { return machine.time(); }))
      .def("advance_to", &SharedMachine::advanceTo)
      .def("step", &SharedMachine::step)
      .def("run", &SharedMachine::run)
      .def("watch", &SharedMachine::watch)
      .def("read", &SharedMachine::read)
      .def("control", &SharedMachine::control)
      .def("write", &SharedMachine::write)
      .def("set", locked<Text>([](Machine& machine, Text command) { machine.set(parseDocument(command)); }))
      .def("state", locked<>([](Machine& machine) { return machine.state().dump(); }))
      .def("report", locked<>([](Machine& machine) { return machine.report().dump(); }))
      .def("document", locked<>([](Machine& machine) { return machine.document().dump(); }))
      .def("snapshot", locked<>([](Machine& machine) { return machine.snapshot(); }))
      .def("gradient", locked<Text>([](Machine& machine, Text path) { return machine.gradient(path).dump(); }))
      .def("drain_events", locked<>([](Machine& machine) { return machine.drainEvents().dump(); }))
      .def("dropped_events", locked<>([](Machine& machine) { return machine.droppedEvents(); }))
      .def("drain_sounds", locked<Text>([](Machine& machine, Text box) { return machine.drainSounds(box).dump(); }));
}

}  // namespace

NB_MODULE(_core, module) {
  const nb::exception<InputError> inputError(module, "InputError", PyExc_ValueError);
  const nb::exception<RunError> runError(module, "RunError", PyExc_RuntimeError);
  inputError.attr("__doc__") =
      "Input that was refused. The message starts with the path of the field, and nothing has changed.";
  runError.attr("__doc__") = "A run that cannot go on. The machine stays readable at the last time that it reached.";
  for (const nb::handle error : {nb::handle(inputError), nb::handle(runError)}) error.attr("__module__") = "wheelwork";
  bindMachine(module);
  module.def("version", [] { return std::string(version()); });
  module.def("convert", [](const std::string& quantity, const std::string& unit) {
    return convert(parseDocument(quantity), unit);
  });
  module.def("seconds", [](const std::string& time, const std::string& field) { return parseTime(time, field); });
  module.def("document", &documentText);
  module.def("analyse", &analysisText);
  module.def("fit", &fitText);
  module.def("export", &exportedBytes);
}

}  // namespace wheelwork::python
