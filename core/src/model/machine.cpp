#include "wheelwork/machine.hpp"

#include "format/json.hpp"
#include "format/parse.hpp"
#include "format/saving.hpp"
#include "model/report.hpp"
#include "model/snapshot.hpp"
#include "model/state.hpp"

namespace wheelwork {
namespace {

// A machine that cannot even start is bad input.
template <class Start>
std::shared_ptr<Machine::Run> started(const char* what, Start start) {
  try {
    return start();
  } catch (const RunError& error) {
    refuse(what, std::string("the machine cannot start. ") + error.what());
  }
}

}  // namespace

std::shared_ptr<Machine::Run> startedRun(const Json& source, const Machine::Models& models) {
  return started("document", [&] {
    auto run = std::make_shared<Machine::Run>(documentFrom(source), models);
    run->advanceTo(0);
    return run;
  });
}

Machine::Machine(const Json& source, const Models& models) : run_(startedRun(source, models)) {}

double Machine::time() const { return run_->simulation().time(); }
void Machine::step(double duration) { run_->step(duration); }
void Machine::advanceTo(double time) { run_->advanceTo(time); }
void Machine::set(const Json& command) { run_->set(command); }

Machine::Control Machine::control(const std::vector<std::string>& paths) {
  return [run = run_, controls = run_->controls(paths)](std::span<const double> values) mutable {
    run->write(controls, values);
  };
}

Json Machine::state() const { return stateOf(run_->assembly(), run_->simulation()); }

Machine::Watch Machine::watch(const std::vector<std::string>& paths) const {
  std::vector<Reader> readers;
  readers.reserve(paths.size());
  for (const std::string& path : paths) readers.push_back(findInState(path, run_->assembly()).output.read);
  return [run = run_, readers = std::move(readers), values = std::vector<double>(paths.size())]() mutable {
    run->simulation().reading().readAll(readers, values.data());
    return std::span<const double>(values);
  };
}

Json Machine::drainEvents() {
  Json events = Json::array();
  for (const Event& event : run_->simulation().events().drain()) events.push_back(toJson(event));
  return events;
}

std::size_t Machine::droppedEvents() const { return run_->simulation().events().dropped(); }

Json Machine::report() const {
  Json report = reportOf(run_->assembly(), run_->simulation().reading());
  report["freedoms"] = run_->simulation().freedoms();
  report["warnings"] = run_->warnings();
  for (const std::string& note : run_->simulation().notesOnTimeSteps()) report["warnings"].push_back(note);
  return report;
}

Json Machine::document() const {
  Json document = run_->document();
  checkSavable(document);
  return document;
}

std::string Machine::snapshot() const { return writeSnapshot(*run_); }

Machine Machine::restore(std::string_view snapshot) {
  return Machine(started("snapshot", [&] { return readSnapshot(snapshot); }));
}

}  // namespace wheelwork
