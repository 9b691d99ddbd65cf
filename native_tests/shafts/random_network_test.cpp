#include "shafts/random_network.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "machines.hpp"

namespace wheelwork::test {
namespace {

// Holds a state to the laws of its document, from the public outputs alone.
class Audit {
 public:
  Audit(const Json& elements, const Json& state) : state_(state["elements"]) {
    for (const auto& element : state_.items()) scale_ += std::abs(element.value().value("torque", 0.0));
    for (const auto& element : elements.items()) checkElement(element.key(), element.value(), state_[element.key()]);
    for (const auto& [shaft, torque] : torques_) {
      if (shaft == "ground" || undecided_.contains(shaft)) continue;
      expectNear(shaft + " obeys Newton", torque, elements[shaft]["inertia"].get<double>() * of(shaft, "acceleration"));
    }
  }

  const std::string& faults() const { return faults_; }

 private:
  double of(const std::string& shaft, const char* output) const {
    return shaft == "ground" ? 0 : state_[shaft][output].get<double>();
  }
  void expect(const std::string& what, bool holds) { faults_ += holds ? "" : what + "; "; }
  void expectNear(const std::string& what, double a, double b) { expect(what, std::abs(a - b) <= 1e-8 * scale_); }

  // Σ coefficient·speed = 0, and the same of the angles. The torques are in proportion to the coefficients.
  void checkGear(const std::string& name, const std::map<std::string, double>& relation, double force) {
    for (const char* output : {"speed", "angle"}) {
      double sum = 0;
      double gross = 100;
      for (const auto& [shaft, coefficient] : relation) {
        sum += coefficient * of(shaft, output);
        gross += std::abs(coefficient * of(shaft, output));
      }
      expect(name + " keeps its ratio in " + output, std::abs(sum) <= 1e-12 * gross);
    }
    for (const auto& [shaft, coefficient] : relation) torques_[shaft] += coefficient * force;
  }

  void checkMesh(const std::string& name, const Json& mesh, double torque) {
    const std::string a = mesh["a"];
    const std::string housing = mesh.value("housing", "ground");
    const double ratio = mesh["ratio"];
    const double force = -torque / ratio;
    checkGear(name, {{a, 1}, {mesh["b"], -ratio}, {housing, ratio - 1}}, force);
    const double efficiency = mesh.value("efficiency", 1.0);
    const double speed = of(a, "speed") - of(housing, "speed");
    if (std::abs(speed) < 1e-9) undecided_.insert({a, housing});
    const double onA = force * speed < 0 ? force / efficiency : force * mesh.value("back_efficiency", efficiency);
    torques_[a] += onA - force;
    torques_[housing] -= onA - force;
  }

  void checkClutch(const std::string& name, const Json& clutch, const Json& state, double slip) {
    const double capacity = clutch["capacity"].get<double>() * std::max(state["engagement"].get<double>(), 0.0);
    const double torque = state["torque"];
    expect(name + " holds no more than it can",
           std::abs(torque) <= capacity * clutch["breakaway"].get<double>() + 1e-8 * scale_);
    if (state["locked"] == true) expect(name + " does not creep", std::abs(slip) < 1e-10);
    if (std::abs(slip) > 1e-9) expectNear(name + " slides at its capacity", torque, std::copysign(capacity, slip));
  }

  void checkElement(const std::string& name, const Json& element, const Json& state) {
    const std::string kind = element["kind"];
    const double torque = state.value("torque", 0.0);
    if (element.contains("on")) torques_[element["on"]] += torque;
    if (kind == "shaft") torques_.try_emplace(name, 0);
    if (kind == "mesh") checkMesh(name, element, torque);
    if (kind == "differential")
      checkGear(name, {{element["left"], 1}, {element["right"], 1}, {element["carrier"], -2}}, torque);
    if (kind == "planetary")
      checkGear(name, {{element["carrier"], 1}, {element["sun"], -2.0 / 7}, {element["ring"], -5.0 / 7}}, torque);
    if (kind != "clutch" && kind != "freewheel" && kind != "spring") return;
    torques_[element["a"]] -= torque;
    torques_[element["b"]] += torque;
    const double slip = of(element["a"], "speed") - of(element["b"], "speed");
    if (kind == "clutch") checkClutch(name, element, state, slip);
    if (kind == "freewheel")
      expect(name + " only pushes", slip < 1e-9 && torque >= -1e-8 * scale_ && (slip > -1e-9 || torque == 0));
  }

  const Json& state_;
  double scale_ = 1;
  std::map<std::string, double> torques_;
  std::set<std::string> undecided_;  // shafts under a lossy mesh at rest, whose friction the state does not give
  std::string faults_;
};

struct Tally {
  int finished = 0;
  int jammed = 0;
};

// Returns what went wrong. Some machines are rightly refused, and a drive may force a freewheel or self-locking gears.
std::string faultsOf(const Json& document, Tally& tally) {
  try {
    Machine machine(document);
    std::map<std::string, double> lostBefore;
    std::string halfway;
    double scale = 1;
    for (int sample = 0; sample <= 12; ++sample) {
      machine.advanceTo(0.31 * sample);
      const Json state = machine.state();
      std::string faults = Audit(document["elements"], state).faults();
      for (const char* term : {"input", "stored", "lost"})
        scale = std::max(scale, std::abs(state["energy"][term].get<double>()));
      if (!(std::abs(state["energy"]["residual"].get<double>()) < 1e-6 * scale)) faults += "the balance closes; ";
      for (const auto& element : state["elements"].items()) {
        const double lost = element.value().value("lost", 0.0);
        if (lost < std::exchange(lostBefore[element.key()], lost) - 1e-9 * scale)
          faults += element.key() + " only loses; ";
      }
      if (!faults.empty()) return faults + "at " + state["time"].dump();
      if (sample == 6) halfway = machine.snapshot();
    }
    Machine resumed = Machine::restore(halfway);
    Machine direct(document);
    resumed.advanceTo(machine.time());
    direct.advanceTo(machine.time());
    ++tally.finished;
    return hashOf(resumed) == hashOf(machine) && hashOf(direct) == hashOf(machine) ? "" : "the hashes agree";
  } catch (const std::runtime_error& error) {
    const std::string message = error.what();
    const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
    tally.jammed += says("self-locking") ? 1 : 0;
    if (says("self-locking")) return "";
    const bool forced = says("none of them can slip") && document.dump().find("\"drive\"") != std::string::npos;
    return forced || says("cannot overtake") || says("contradicts") || says("locks solid") || says("already prescribed")
               ? ""
               : message;
  }
}

void checkSeeds(unsigned first, unsigned count) {
  Tally tally;
  for (unsigned seed = first; seed < first + count; ++seed) {
    const Json document = RandomNetwork(seed).document();
    INFO("seed " << seed << ": " << document.dump());
    CHECK_THAT(faultsOf(document, tally), Catch::Matchers::Equals(""));
  }
  CHECK(tally.finished > 0.8 * count);
  CHECK(tally.jammed < 0.015 * count);
}

}  // namespace

TEST_CASE("random shaft networks obey their laws, lose no negative energy and end") { checkSeeds(0, 250); }

TEST_CASE("a step that runs wild after an impulse is shortened, and does not stop the run") {
  Tally tally;
  CHECK_THAT(faultsOf(RandomNetwork(2175).document(), tally), Catch::Matchers::Equals(""));
}

TEST_CASE("many more random shaft networks", "[.long]") { checkSeeds(250, 6000); }

}  // namespace wheelwork::test
