#include "wheelwork/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "analysis/clock_trials.hpp"
#include "format/fields.hpp"
#include "math/portable.hpp"
#include "math/text/wording.hpp"
#include "model/assemblies.hpp"
#include "model/expansion.hpp"
#include "wheelwork/machine.hpp"

// The figures of a verdict are searches around the clock's steady swing.
namespace wheelwork {
namespace {

using Periods = ClockTrials::Periods;

constexpr double kDay = 86400;
constexpr double kHour = 3600;

std::vector<std::string> namesOfKind(const Json& report, const char* kind) {
  std::vector<std::string> names;
  for (const auto& element : report["elements"].items()) {
    if (element.value()["kind"] == kind) names.push_back(element.key());
  }
  return names;
}

// A weight or a spring that the clock uses up.
struct Source {
  std::string name;
  bool isSpring = false;
  double strength = 0;  // its mass or its stiffness
  double power = 0;
  std::optional<double> lasts;  // until it has landed or is relaxed
};

std::vector<Source> sourcesOf(const Json& document, const Json& report, const Periods& settled) {
  std::vector<Source> sources;
  for (const std::string& name : namesOfKind(report, "weight")) {
    const Json& weight = report["elements"][name];
    const double speed = settled.rateOf(name, "fallen");
    sources.push_back({name, false, weight["mass"], weight["force"].get<double>() * speed});
    if (speed > 0 && weight.contains("drop")) sources.back().lasts = weight["drop"].get<double>() / speed;
  }
  const Json atStart = Machine(document).state();
  for (const std::string& name : namesOfKind(report, "spring")) {
    const double stiffness = readQuantity(document["elements"][name]["stiffness"], kStiffness, kAny, name);
    const auto deflection = [&](const Json& state) {
      const double twist = state["elements"][name]["twist"];
      return std::max(std::abs(twist) - report["elements"][name]["backlash"].get<double>() / 2, 0.0);
    };
    const double from = deflection(settled.before);
    const double to = deflection(settled.after);
    const double start = settled.before["time"];
    const double unwinding = (from - to) / (settled.after["time"].get<double>() - start);
    sources.push_back({name, true, stiffness, stiffness * (from + to) / 2 * unwinding});
    // One that only passes the torque on starts relaxed, and vibrates about a steady twist.
    if (unwinding > 0 && deflection(atStart) > from) sources.back().lasts = start + from / unwinding;
  }
  return sources;
}

// The work of torques and drives, and the energy that weights, springs and falling bodies give up.
double powerIn(const Json& document, const Json& report, const Periods& settled, const std::vector<Source>& sources) {
  double power = settled.rateOf("energy.input");
  for (const Source& source : sources) power += source.power;
  const double gravity = readQuantity(document.value("gravity", Json(9.81)), kAcceleration, kAny, "gravity");
  for (const std::string& name : namesOfKind(report, "body")) {
    const double mass = readQuantity(document["elements"][name].value("mass", Json(0)), kMass, kAny, name);
    power -= mass * gravity * settled.rateOf(name, "position.1");
  }
  return power;
}

// A clock on one weight goes until that lands. A spring weakens as it unwinds, so the clock stops when the torque that
// is left no longer keeps any swing up. With several sources, the same search finds when what is left is too little.
std::optional<double> runTime(ClockTrials trials, std::vector<Source> sources, double power) {
  std::erase_if(sources, [&](const Source& source) { return !source.lasts || !(source.power > 1e-3 * power); });
  if (sources.empty()) return std::nullopt;
  const auto goesAt = [&](double time) {
    for (const Source& source : sources) {
      const double left = std::max(1 - time / *source.lasts, 0.0);
      trials.setting(source.name, source.isSpring ? "stiffness" : "mass") =
          source.isSpring || left == 0 ? left * source.strength : source.strength;
    }
    return trials.goes();
  };
  double high = *std::ranges::max(sources, {}, &Source::lasts).lasts;
  if (sources.size() == 1 && !sources.front().isSpring) return high;
  if (goesAt(high)) return std::nullopt;
  double low = 0;
  for (int halving = 0; halving < 30 && high - low > 1e-3 * high; ++halving) {
    const double middle = (low + high) / 2;
    (goesAt(middle) ? low : high) = middle;
  }
  return low;
}

// The swing that just lets a tooth go needs the least power.
std::optional<double> leastWeight(ClockTrials trials, const std::string& weight, double mass) {
  const auto goesOn = [&](double kilograms) {
    trials.setting(weight, "mass") = kilograms;
    return trials.growth(trials.leastSwing()) > 0;
  };
  double high = std::max(mass, 1e-3);
  double low = 0;
  for (int doubling = 0; !goesOn(high); ++doubling, high *= 2) {
    if (doubling == 14) return std::nullopt;
    low = high;
  }
  for (int halving = 0; halving < 40 && high - low > 1e-3 * high; ++halving) {
    const double middle = (low + high) / 2;
    (goesOn(middle) ? high : low) = middle;
  }
  return high;
}

// Three digits, which a builder can weigh out.
double roundedUp(double mass) {
  double scale = 1;
  while (mass * scale < 100) scale *= 10;
  return std::ceil(mass * scale) / scale;
}

struct Timekeeping {
  double length = 0;
  std::optional<double> weight;  // if that length needs more than the clock has
  bool goes = true;
};

// The period goes with √(L + k²/L), where k is the radius of gyration about the centre of mass. The escapement's own
// error moves a little with the length and the weight, so the correction is repeated.
std::optional<Timekeeping> bringToTime(ClockTrials trials, const Json& report, double rate) {
  constexpr double kWeightMargin = 1.1;
  const Json& pendulum = report["elements"][trials.pendulum()];
  const std::vector<std::string> weights = namesOfKind(report, "weight");
  Timekeeping found{pendulum["length"]};
  const double spread =
      pendulum["inertia"].get<double>() / pendulum["mass"].get<double>() - found.length * found.length;
  for (int round = 0; round < 8; ++round) {
    const double ratio = 1 + rate / kDay;
    const double wanted = (found.length + spread / found.length) * ratio * ratio;
    if (wanted * wanted < 4 * spread) return std::nullopt;
    found.length = (wanted + std::sqrt(wanted * wanted - 4 * spread)) / 2;
    if (!(found.length >= 1e-6 && found.length <= 1e4)) return std::nullopt;
    trials.setting(trials.pendulum(), "length") = found.length;
    if (std::abs(rate) < 20 && round > 0 && trials.goes()) break;

    std::optional<double> swing = trials.steadySwing();
    if (!swing && weights.size() == 1) {
      const std::optional<double> least = leastWeight(trials, weights[0], report["elements"][weights[0]]["mass"]);
      if (least) trials.setting(weights[0], "mass") = found.weight.emplace(roundedUp(kWeightMargin * *least));
      swing = trials.steadySwing();
    }
    if (!swing) return Timekeeping{found.length, std::nullopt, false};
    rate = trials.reading(trials.settledPeriods(*swing).after, "rate");
  }
  return found;
}

// Whether the clock, as the document starts it, is beating after ten periods.
bool startsAsWritten(const Json& document, const Json& pendulum, const std::string& escapement) {
  Machine machine(document);
  machine.advanceTo(10 * pendulum["period"].get<double>());
  return machine.state()["elements"][escapement]["running"];
}

class Judge {
 public:
  Judge(Json document, Json report, std::string escapement)
      : document_(std::move(document)),
        report_(std::move(report)),
        escapement_(std::move(escapement)),
        weights_(namesOfKind(report_, "weight")),
        beat_(report_["elements"][escapement_]["beat"]),
        trials_(document_, report_, escapement_) {}

  Json verdict() {
    const std::optional<double> swing = trials_.steadySwing();
    result_ = {{"goes", swing.has_value()}, {"notes", report_["warnings"]}};
    if (swing) {
      judgeSwing(*swing);
    } else {
      note("It stops: at every swing the pendulum loses more than the escapement gives it, until it falls below the " +
           formatDegrees(trials_.escaping()) + " that lets a tooth go.");
    }
    judgeLength(swing.has_value());
    if (weights_.size() == 1) {
      if (const auto least = leastWeight(trials_, weights_[0], report_["elements"][weights_[0]]["mass"]))
        result_["least_weight"] = *least;
    }
    return result_;
  }

 private:
  void note(const std::string& text) { result_["notes"].push_back(text); }
  const Json& pendulum() const { return report_["elements"][trials_.pendulum()]; }
  bool hasMinuteShaft() const { return document_["elements"][escapement_].contains("minute_shaft"); }

  void judgeSwing(double swing) {
    if (swing == trials_.widestSwing()) {
      note(std::string("The swing grows until the pallets strike the wheel's rim, which spoils the rate. Use less ") +
           (weights_.empty() ? "torque." : "weight."));
    }
    if (!startsAsWritten(document_, pendulum(), escapement_)) {
      result_["goes"] = false;
      note("It does not start from the pendulum's angle as given. Release it at about " + formatDegrees(swing) +
           ", and it goes.");
    }
    const Periods settled = trials_.settledPeriods(swing);
    for (const char* output : {"amplitude", "rate", "beat_error"})
      result_[output] = trials_.reading(settled.after, output);
    judgeBeat(result_["rate"]);
    if (!hasMinuteShaft()) judgeHands(settled);
    addPowers(settled);
  }

  // A rating nut takes out about a hundredth. More than that is a wrong pendulum, train or beat.
  void judgeBeat(double rate) {
    if (std::abs(rate) < kDay / 100) return;
    const std::string beats = "It beats every " + formatNumber(beat_ / (1 + rate / kDay), 4) + " s, but ";
    if (hasMinuteShaft()) {
      const std::string hours = formatNumber(std::abs(rate) / kHour, 2);
      note(beats + "the train needs a beat of " + formatNumber(beat_, 4) + " s, so the hands " +
           (rate > 0 ? "gain " : "lose ") + hours + (hours == "1" ? " hour" : " hours") +
           " a day. Change the pendulum's length or the train.");
    } else {
      note(beats + "its rate is judged against a beat of " + formatNumber(beat_, 4) +
           " s. If that is not the beat that is meant, give " + escapement_ + " a minute_shaft or a beat.");
    }
  }

  // With no minute shaft named, a good rate says nothing about hands. So a slow train must have a shaft that could be
  // it.
  void judgeHands(const Periods& settled) {
    const double beats = settled.rateOf(escapement_, "beats");
    std::optional<std::pair<std::string, double>> nearest;
    const auto miss = [](double turn) { return std::max(turn / kHour, kHour / turn); };
    for (const std::string& shaft : namesOfKind(report_, "shaft")) {
      const double turn = 2 * math::kPi * beat_ * beats / std::abs(settled.rateOf(shaft, "angle"));
      if (miss(turn) < (nearest ? miss(nearest->second) : 6)) nearest = {shaft, turn};
    }
    if (!nearest || miss(nearest->second) < 1.001) return;
    note("At a beat of " + formatNumber(beat_, 4) + " s no shaft turns once an hour: the nearest, " + nearest->first +
         ", takes " + formatNumber(nearest->second / 60, 4) + " minutes. For the rate of the hands, give " +
         escapement_ + " a minute_shaft.");
  }

  void addPowers(const Periods& settled) {
    const std::vector<Source> sources = sourcesOf(document_, report_, settled);
    result_["power"] = powerIn(document_, report_, settled, sources);
    result_["losses"] = Json::object();
    for (const auto& element : settled.after["elements"].items()) {
      if (element.value().value("lost", 0.0) > 0)
        result_["losses"][element.key()] = settled.rateOf(element.key(), "lost");
    }
    if (const auto time = runTime(trials_, sources, result_["power"])) result_["run_time"] = *time;
  }

  void judgeLength(bool swings) {
    // A clock that does not go has no rate, so the search starts from that of small swings.
    const double rate =
        swings ? result_["rate"].get<double>() : kDay * (2 * beat_ / pendulum()["period"].get<double>() - 1);
    const std::optional<Timekeeping> found = bringToTime(trials_, report_, rate);
    if (!swings && !(found && found->goes)) return;
    if (!found) return note("No length of this pendulum gives a beat of " + formatNumber(beat_, 4) + " s.");
    result_["length_for_time"] = found->length;
    const std::string atLength = "At the length that keeps time, " + formatNumber(found->length, 4) + " m, it ";
    if (!found->goes) note(atLength + "needs more torque to keep going.");
    if (!found->weight) return;
    result_["weight_for_time"] = *found->weight;
    note(atLength + "needs more weight: " + formatNumber(*found->weight) + " kg keeps it going.");
  }

  Json document_;
  Json report_;
  std::string escapement_;
  std::vector<std::string> weights_;
  double beat_;
  ClockTrials trials_;
  Json result_;
};

}  // namespace

Json verdict(const Json& source) {
  const Machine machine(source);
  if (usesAssemblies(machine.document()))
    refuse("assemblies", "a verdict changes the clock's elements one by one, so they must not be in assemblies.");
  Json document = expanded(machine.document());
  document.erase("script");
  Json report = machine.report();
  const std::vector<std::string> escapements = namesOfKind(report, "escapement");
  if (escapements.size() != 1)
    refuse("elements",
           "a verdict needs exactly one escapement, and there are " + std::to_string(escapements.size()) + ".");
  return Judge(std::move(document), std::move(report), escapements[0]).verdict();
}

}  // namespace wheelwork
