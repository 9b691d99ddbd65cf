#include "kinds/shafts/axis_form.hpp"

namespace wheelwork {

std::string AxisForm::say(const char* sentence) const {
  using std::string_view_literals::operator""sv;
  std::string text = sentence;
  for (const auto& [gap, word] :
       {std::pair{"{axis}"sv, &noun}, {"{position}"sv, &coordinate}, {"{effort}"sv, &effort}}) {
    for (std::size_t at = 0; (at = text.find(gap)) != std::string::npos;) text.replace(at, gap.size(), *word);
  }
  return text;
}

const AxisForm& turningAxis() {
  static const AxisForm form{false,  "shaft", "angle",    "torque", kAngle,
                             kSpeed, kTorque, kStiffness, kDamping, kQuadraticDrag};
  return form;
}

const AxisForm& straightAxis() {
  static const AxisForm form{true,      "axis", "position",       "force",        kLength,
                             kVelocity, kForce, kLinearStiffness, kLinearDamping, kLinearQuadraticDrag};
  return form;
}

const AxisForm& axisFormOf(const Fields& fields, std::string_view port) {
  return fields.setting(port).shape.noun == kStraightAxis ? straightAxis() : turningAxis();
}

}  // namespace wheelwork
