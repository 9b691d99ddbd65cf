#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <cmath>
#include <cstdint>
#include <deque>
#include <optional>

#include "attempt.hpp"
#include "wheelwork/analyses.hpp"
#include "wheelwork/machine.hpp"
#include "wheelwork/model.hpp"
#include "wheelwork/verdict.hpp"

// The thin layer under the TypeScript package; wheelwork.d.ts declares its types. Documents cross as JSON text.
namespace wheelwork {
namespace {

using emscripten::val;

// Its JavaScript side catches what the user's code throws, and then returns null.
class ScriptModel final : public GearboxModel {
 public:
  explicit ScriptModel(val bridge) : bridge_(std::move(bridge)) {}

  GearRelation pre(double h, const CouplingState& coupling) override {
    const val relation = call("pre", h, coupling);
    return {relation["ratio"].as<double>(), relation["capacity"].as<double>(), relation["efficiency"].as<double>()};
  }
  void post(double h, const CouplingState& coupling) override { call("post", h, coupling); }
  void command(const Json& command) override { call("command", command.dump()); }
  Json state() const override { return parseDocument(call("state").as<std::string>()); }

 private:
  template <class... Arguments>
  val call(const char* method, const Arguments&... arguments) const {
    val result = bridge_.call<val>(method, arguments...);
    if (result.isNull()) throw InputError(std::string("the gearbox's model threw an error in ") + method + "().");
    return result;
  }

  val bridge_;
};

class Handle {
 public:
  bool open(const std::string& source, const val& bridges) {
    return attempt([&] {
      Machine::Models models;
      for (const val& bridge : emscripten::vecFromJSArray<val>(bridges)) {
        models[bridge["name"].as<std::string>()] = std::make_shared<ScriptModel>(bridge);
      }
      machine_.emplace(source, models);
      return true;
    });
  }

  bool restore(const std::string& snapshot) {
    return done([&] { machine_ = Machine::restore(snapshot); });
  }
  std::uintptr_t address() { return reinterpret_cast<std::uintptr_t>(this); }
  double time() const { return machine_->time(); }
  bool step(double duration) {
    return done([&] { machine_->step(duration); });
  }
  bool advanceTo(double time) {
    return done([&] { machine_->advanceTo(time); });
  }
  bool set(const std::string& command) {
    return done([&] { machine_->set(parseDocument(command)); });
  }

  // Keeps a command of one number, so that setAgain() can give it with another and parse nothing.
  int keep(const std::string& command) {
    return attempt([&] {
      kept_.push_back(parseDocument(command));
      return static_cast<int>(kept_.size());
    });
  }
  bool setAgain(int kept, double number) {
    return done([&] {
      Json& command = kept_[kept - 1];
      // As the parser would have it, so that a message quotes 2 and not 2.0.
      const bool isWhole = number == std::floor(number) && std::abs(number) < 1e15;
      command["command"].front() = isWhole ? Json(static_cast<std::int64_t>(number)) : Json(number);
      machine_->set(command);
    });
  }

  // Controls and watches count from 1, as kept commands do.
  int control(const std::string& paths) {
    return attempt([&] {
      const auto list = parseDocument(paths).get<std::vector<std::string>>();
      controls_.push_back({machine_->control(list), std::vector<double>(list.size())});
      return static_cast<int>(controls_.size());
    });
  }
  // Where JavaScript puts the values before it calls write().
  std::uintptr_t controlValues(int control) {
    return reinterpret_cast<std::uintptr_t>(controls_[control - 1].values.data());
  }
  bool write(int control) {
    return done([&] { controls_[control - 1].write(controls_[control - 1].values); });
  }

  int watch(const std::string& paths) {
    return attempt([&] {
      watches_.push_back(machine_->watch(parseDocument(paths).get<std::vector<std::string>>()));
      return static_cast<int>(watches_.size());
    });
  }
  // The address of the values.
  std::uintptr_t read(int watch) {
    return attempt([&] { return reinterpret_cast<std::uintptr_t>(watches_[watch - 1]().data()); });
  }

  std::string state() const {
    return attempt([&] { return machine_->state().dump(); });
  }
  std::string drainEvents() {
    return attempt([&] { return machine_->drainEvents().dump(); });
  }
  std::string drainSounds(const std::string& gearbox) {
    return attempt([&] { return machine_->drainSounds(gearbox).dump(); });
  }
  double droppedEvents() const { return static_cast<double>(machine_->droppedEvents()); }
  std::string report() const {
    return attempt([&] { return machine_->report().dump(); });
  }
  std::string gradient(const std::string& setting) const {
    return attempt([&] { return machine_->gradient(setting).dump(); });
  }
  std::string document() const {
    return attempt([&] { return machine_->document().dump(); });
  }
  std::string snapshot() const {
    return attempt([&] { return machine_->snapshot(); });
  }

 private:
  template <class Call>
  static bool done(Call call) {
    return attempt([&] {
      call();
      return true;
    });
  }

  struct Control {
    Machine::Control write;
    std::vector<double> values;
  };

  std::optional<Machine> machine_;
  // A gearbox's model may add to these two while one of their items is in use.
  std::deque<Json> kept_;
  std::deque<Control> controls_;
  std::vector<Machine::Watch> watches_;
};

Failure takeFailure() { return std::exchange(failure, {}); }

std::string builtInText(const std::string& name) {
  return attempt([&] { return builtIn(name).dump(); });
}

std::string convertedText(const std::string& quantity, const std::string& unit) {
  return attempt([&] { return Json(convert(Json::parse(quantity), unit)).dump(); });
}

std::string verdictText(const std::string& source) {
  return attempt([&] { return verdict(source).dump(); });
}

std::string analysisText(const std::string& verb, const std::string& source, const std::string& text) {
  return attempt([&] {
    const Json options = Json::parse(text);
    if (verb == "modes") return modes(source, options).dump();
    if (verb == "response") return response(source, options).dump();
    return (verb == "linearise" ? linearise(source, options) : statistics(source, options)).dump();
  });
}

std::string fitText(const std::string& source, const std::string& data, const std::string& options, const val& goesOn) {
  return attempt([&] {
    const auto progress = [&](const Json& step) {
      if (!goesOn(step.dump()).as<bool>()) throw RunError("the fit was stopped");
    };
    return fit(source, data, Json::parse(options), progress).dump();
  });
}

template <class Numbers>
val copyOut(const Numbers& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

val listOf(std::span<const double> numbers) {
  val list = val::array();
  for (const double number : numbers) list.call<void>("push", number);
  return list;
}

val toValue(const NodeMove& move) {
  val entry = val::object();
  entry.set("output", move.output);
  entry.set("from", move.from);
  if (move.turn != 0) entry.set("turn", move.turn);
  if (move.slide != std::array<double, 3>{}) entry.set("slide", listOf(move.slide));
  if (move.stretch != std::array<double, 3>{}) entry.set("stretch", listOf(move.stretch));
  if (move.period != 0) entry.set("period", move.period);
  return entry;
}

val toValue(const ModelNode& node) {
  val solids = val::array();
  for (const Solid& solid : node.solids) {
    val entry = val::object();
    entry.set("name", solid.name);
    entry.set("material", solid.material);
    entry.set("positions", copyOut(solid.positions));
    entry.set("normals", copyOut(solid.normals));
    entry.set("indices", copyOut(solid.indices));
    val figures = val::object();
    for (const auto& [name, value] : solid.figures) figures.set(name, value);
    entry.set("figures", figures);
    if (solid.explode != std::array<double, 3>{}) entry.set("explode", listOf(solid.explode));
    if (!solid.element.empty()) entry.set("element", solid.element);
    solids.call<void>("push", entry);
  }
  val entry = val::object();
  entry.set("name", node.name);
  entry.set("origin", listOf(node.origin));
  entry.set("axis", listOf(node.axis));
  entry.set("explode", listOf(node.explode));
  if (node.orientation[0] != 1) entry.set("orientation", listOf(node.orientation));
  if (!node.sleeve.empty()) entry.set("sleeve", node.sleeve);
  if (!node.parent.empty()) entry.set("parent", node.parent);
  if (!node.replaces.empty()) entry.set("replaces", node.replaces);
  val moves = val::array();
  for (const NodeMove& move : node.moves) moves.call<void>("push", toValue(move));
  if (!node.moves.empty()) entry.set("moves", moves);
  entry.set("solids", solids);
  return entry;
}

val toValue(const std::vector<ModelNode>& nodes) {
  val list = val::array();
  for (const ModelNode& node : nodes) list.call<void>("push", toValue(node));
  return list;
}

val modelValue(const std::string& source, bool lite, const std::string& part, bool assembled) {
  return attempt([&] { return toValue(modelOf(source, {lite, part, assembled})); });
}

std::string modelReportText(const std::string& source) {
  return attempt([&] { return modelReport(source).dump(); });
}

val exportedBytes(const std::string& source, const std::string& format, bool lite, const std::string& part,
                  bool assembled, double animate) {
  return attempt([&] {
    const std::string bytes = exportModel(source, format, {lite, part, assembled, animate});
    return copyOut(std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()));
  });
}

}  // namespace

// These are called at every step, and a call through embind would cost ten times as much as most steps.
extern "C" {
EMSCRIPTEN_KEEPALIVE double machineTime(const Handle* handle) { return handle->time(); }
EMSCRIPTEN_KEEPALIVE bool stepMachine(Handle* handle, double duration) { return handle->step(duration); }
EMSCRIPTEN_KEEPALIVE bool advanceMachine(Handle* handle, double time) { return handle->advanceTo(time); }
EMSCRIPTEN_KEEPALIVE bool setAgain(Handle* handle, int kept, double number) { return handle->setAgain(kept, number); }
EMSCRIPTEN_KEEPALIVE bool writeControl(Handle* handle, int control) { return handle->write(control); }
EMSCRIPTEN_KEEPALIVE std::uintptr_t readWatch(Handle* handle, int watch) { return handle->read(watch); }
}

extern "C" EMSCRIPTEN_KEEPALIVE void throwSecondModuleMissing() { throw SecondModuleMissing(); }

EMSCRIPTEN_BINDINGS(wheelwork) {
  emscripten::value_object<Failure>("Failure")
      .field("refused", &Failure::refused)
      .field("message", &Failure::message)
      .field("needsSecondModule", &Failure::needsSecondModule);
  emscripten::value_object<CouplingState>("CouplingState")
      .field("time", &CouplingState::time)
      .field("inputSpeed", &CouplingState::inputSpeed)
      .field("outputSpeed", &CouplingState::outputSpeed)
      .field("torque", &CouplingState::torque)
      .field("slip", &CouplingState::slip)
      .field("locked", &CouplingState::locked)
      .field("lost", &CouplingState::lost);
  emscripten::class_<Handle>("Handle")
      .constructor<>()
      .function("open", &Handle::open)
      .function("restore", &Handle::restore)
      .function("address", &Handle::address)
      .function("set", &Handle::set)
      .function("keep", &Handle::keep)
      .function("control", &Handle::control)
      .function("controlValues", &Handle::controlValues)
      .function("watch", &Handle::watch)
      .function("state", &Handle::state)
      .function("drainEvents", &Handle::drainEvents)
      .function("drainSounds", &Handle::drainSounds)
      .function("droppedEvents", &Handle::droppedEvents)
      .function("report", &Handle::report)
      .function("gradient", &Handle::gradient)
      .function("document", &Handle::document)
      .function("snapshot", &Handle::snapshot);
  emscripten::function("takeFailure", &takeFailure);
  emscripten::function("builtIn", &builtInText);
  emscripten::function("convert", &convertedText);
  emscripten::function("verdict", &verdictText);
  emscripten::function("analyse", &analysisText);
  emscripten::function("fit", &fitText);
  emscripten::function("modelOf", &modelValue);
  emscripten::function("modelReport", &modelReportText);
  emscripten::function("exportModel", &exportedBytes);
}

}  // namespace wheelwork
