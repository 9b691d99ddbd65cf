#pragma once

#include <string>
#include <vector>

#include "seeded_random.hpp"
#include "wheelwork/document.hpp"

namespace wheelwork::test {

// Adds seeded formulas, controllers and rules to a machine whose shafts are s0, s1 and so on.
class RandomControl : SeededRandom {
 public:
  RandomControl(unsigned seed, Json document) : SeededRandom(~seed), document_(std::move(document)) {
    while (elements().contains("s" + std::to_string(shafts_))) ++shafts_;
    document_["parameters"] = {{"level", between(-3, 3)}};
    document_["script"].push_back({{"at", between(0, 3)}, {"parameters", {{"level", between(-3, 3)}}}});
    for (int count = 1 + below(4); count > 0; --count) addBlock();
    for (int count = 1 + below(3); count > 0; --count) addActuator();
  }

  const Json& document() const { return document_; }

 private:
  Json& elements() { return document_["elements"]; }
  double between(double least, double most) { return least + (most - least) * below(9) / 8; }
  std::string number(double least, double most) { return Json(between(least, most)).dump(); }
  std::string shaft() { return "s" + std::to_string(below(shafts_)); }

  std::string add(const Json& element) {
    std::string name = "c" + std::to_string(elements().size());
    elements()[name] = element;
    return name;
  }

  // Each reading has a bare factor, so that any two may be added.
  std::string reading() {
    const int form = below(values_.empty() ? 4 : 7);
    const std::string path = form == 0   ? "time"
                             : form == 1 ? "level"
                             : form == 2 ? shaft() + ".speed"
                             : form == 3 ? shaft() + ".angle"
                                         : values_[below(static_cast<int>(values_.size()))];
    return number(-1, 1) + "*" + path;
  }

  // It grows no faster than what it reads.
  std::string formula(int depth) {
    if (depth == 0) return reading();
    const std::string a = formula(depth - 1);
    const std::string b = formula(below(depth));
    const std::vector<std::string> forms{
        "(" + a + " + " + b + ")", "min(" + a + ", " + b + ")", "max(" + a + ", " + b + ")",           "abs(" + a + ")",
        "sin(" + a + ")",          "tanh(" + a + ")",           "if(time > 1.5, " + a + ", " + b + ")"};
    return forms[below(static_cast<int>(forms.size()))];
  }

  void addBlock() {
    const int form = below(5);
    const std::string input = "=" + formula(below(3));
    // These three may read what the solver finds, since they do not pass it on at once.
    const std::string any = chance(0.4) ? "=clamp(" + shaft() + ".acceleration, -3, 3)" : input;
    Json block{{"kind", "signal"}, {"value", input}};
    if (form == 0) block = {{"kind", "lag"}, {"input", any}, {"time", between(0.1, 1)}};
    if (form == 1) block = {{"kind", "integral"}, {"input", any}, {"limits", {-1, 1}}};
    if (form == 2) block = {{"kind", "sample"}, {"input", any}, {"rate", between(2, 10)}};
    if (form == 3)
      block = {{"kind", "pid"},      {"error", input},        {"p", between(0, 2)},
               {"i", between(0, 2)}, {"d", between(0, 0.02)}, {"limits", {-2, 2}}};
    values_.push_back(add(block) + ".value");
  }

  void addActuator() {
    const std::string on = shaft();
    const std::string drives = "=clamp(" + formula(below(3)) + ", -4, 4)";
    const int form = below(4);
    if (form == 0) {
      add({{"kind", "brake"}, {"on", on}, {"capacity", between(1, 3)}, {"engagement", drives}});
      return;
    }
    const std::string relay = "=" + number(1, 5) + "*sign(level - " + on + ".speed)";
    const std::string motor = add({{"kind", "torque"}, {"on", on}, {"torque", form == 1 ? relay : drives}});
    if (form != 3) return;
    add({{"kind", "rule"},
         {"when", "=" + on + ".angle > " + number(-1, 1)},
         {"commands", Json::array({{{"element", motor}, {"command", {{"torque", "=sin(" + reading() + ")"}}}},
                                   {{"parameters", {{"level", between(-3, 3)}}}}})}});
  }

  Json document_;
  int shafts_ = 0;
  std::vector<std::string> values_;
};

}  // namespace wheelwork::test
