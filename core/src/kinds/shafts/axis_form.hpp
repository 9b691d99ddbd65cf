#pragma once

#include "kinds/kinds.hpp"

namespace wheelwork {

// The dimensions and words in which a kind's form for shafts differs from its form for straight axes.
struct AxisForm {
  bool straight = false;
  std::string noun;
  std::string coordinate;  // the name of its position
  std::string effort;      // the name of what acts along it
  Dimension position;
  Dimension speed;
  Dimension force;
  Dimension stiffness;
  Dimension damping;
  Dimension quadraticDrag;

  ValueShape port(ValueShape turning = takes::port()) const {
    return straight ? takes::straight(std::move(turning)) : turning;
  }
  // Fills in {axis}, {position} and {effort}.
  std::string say(const char* sentence) const;
  OutputRow effortRow(const char* meaning) const { return {effort, force.unit, say(meaning)}; }
  OutputRow powerRow() const { return {"power", "W", say("Its {effort} times the {axis}'s speed.")}; }
  // The form of that kind for such axes.
  const Kind& of(const Kind& turning) const { return straight ? turning.straightForm() : turning; }
};

const AxisForm& turningAxis();
const AxisForm& straightAxis();
// The form in which an element is being read, by one of its ports.
const AxisForm& axisFormOf(const Fields& fields, std::string_view port);

// These two make a kind's forms from the one function that describes both.
template <Kind (*describe)(const AxisForm&)>
const Kind& straightFormOf() {
  static const Kind kind = [] {
    Kind form = describe(straightAxis());
    form.straight = true;
    return form;
  }();
  return kind;
}

template <Kind (*describe)(const AxisForm&)>
const Kind& onAnyAxis() {
  static const Kind kind = [] {
    Kind form = describe(turningAxis());
    form.straightForm = straightFormOf<describe>;
    return form;
  }();
  return kind;
}

}  // namespace wheelwork
