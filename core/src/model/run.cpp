#include "model/run.hpp"

#include <algorithm>

#include "format/json.hpp"
#include "math/text/wording.hpp"

namespace wheelwork {
namespace {

class Busy {
 public:
  explicit Busy(bool& flag) : flag_(flag) { flag_ = true; }
  Busy(const Busy&) = delete;
  Busy& operator=(const Busy&) = delete;
  ~Busy() { flag_ = false; }

 private:
  bool& flag_;
};

const Json& scriptOf(const Json& document) {
  static const Json none = Json::array();
  const auto script = document.find("script");
  return script == document.end() ? none : *script;
}

}  // namespace

Machine::Run::Run(Json document, const Models& models, std::string wrt)
    : document_(std::move(document)),
      assembly_(document_, models, std::move(wrt)),
      toCome_(readScript(scriptOf(document_), assembly_)),
      log_(document_.value("record", true)),
      warnings_(std::exchange(assembly_.scope.warnings, {})),
      simulation_(std::move(assembly_.system), assembly_.settings) {
  warnings_.insert(warnings_.end(), simulation_.warnings().begin(), simulation_.warnings().end());
  checkScriptForLoops(toCome_, simulation_);
}

void Machine::Run::checkReady() const {
  if (busy_) throw InputError("machine: a gearbox's model cannot step or command the machine that is calling it.");
  if (failure_) throw RunError(*failure_);
}

void Machine::Run::step(double duration) {
  if (!(duration >= 0 && duration <= kLatestTime))
    refuse("step", formatNumber(duration) + " is not a time from 0 to 1e9 s.");
  const Clock next = clock_.after(duration);
  runTo(std::max(next.time(), simulation_.time()));
  clock_ = next;
}

void Machine::Run::advanceTo(double time) {
  const double rounded = roundedTime(time);
  if (rounded < simulation_.time()) {
    refuse("time", formatNumber(time, 15) + " s is before the present, " + formatNumber(simulation_.time(), 15) +
                       " s. Time only goes forward.");
  }
  runTo(rounded);
  clock_ = Clock(rounded);
}

void Machine::Run::runTo(double time) {
  checkReady();
  if (!(time <= kLatestTime)) refuse("time", formatNumber(time) + " is not a time from 0 to 1e9 s.");
  const Busy busy(busy_);
  const auto fail = [&](const std::string& cause) {
    return failure_.emplace("The run stopped at " + formatNumber(simulation_.time(), 9) + " s: " + cause +
                            (cause.ends_with('.') ? "" : "."));
  };
  try {
    for (; !toCome_.empty() && toCome_.front().at <= time; logScripted()) {
      simulation_.advanceTo(toCome_.front().at);
      toCome_.front().command.give(simulation_);
    }
    simulation_.advanceTo(time);
  } catch (const std::exception& error) {
    throw RunError(fail(error.what()));
  }
}

void Machine::Run::logScripted() {
  log_.addScripted(*toCome_.front().written);
  toCome_.pop_front();
}

void Machine::Run::set(const Json& entry) {
  checkReady();
  const Busy busy(busy_);
  const Command command = readLiveCommand(entry, assembly_);
  try {
    command.give(simulation_);
  } catch (const RunError& error) {
    refuseCommand(entry.value("element", "parameters"), error);
  }
  log_.addLive(simulation_.time(), entry, command.orderMatters);
}

void Machine::Run::write(Controls& controls, std::span<const double> values) {
  checkReady();
  const Busy busy(busy_);
  controls.write(values, simulation_, log_);
}

void Machine::Run::skipScriptTo(double time) {
  for (; !toCome_.empty() && toCome_.front().at <= time; logScripted()) toCome_.front().command.replaceSignals();
  log_.noteRestored();
  clock_ = Clock(time);
}

Json Machine::Run::document() const {
  if (log_.hasGaps()) refuse("record", "it is false, so earlier commands are gone and this run cannot be replayed.");
  return keptDocument();
}

Json Machine::Run::keptDocument() const {
  for (const Part& part : assembly_.parts()) {
    if (part.ownModel)
      refuse(part.name,
             "it runs on your own model, which no document or snapshot can hold, so this machine cannot be saved or "
             "shared.");
  }
  Json document = document_;
  Json script = log_.script();
  for (const ScriptedCommand& command : toCome_) script.push_back(*command.written);
  if (!script.empty()) document["script"] = std::move(script);
  return document;
}

}  // namespace wheelwork
