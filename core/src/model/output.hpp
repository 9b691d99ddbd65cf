#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace wheelwork {

class Reading;

using Reader = std::function<double(Reading&)>;

// One row of a kind's table of outputs.
struct OutputRow {
  enum class Form {
    Number,
    List,   // of numbers
    Count,  // a whole number
    Flag,
    Gear,    // a whole number, with "R" for -1
    Word,    // the one of `words` at that place
    Words,   // those of `words` whose bits are set in the number
    Group,   // no value of its own; it explains the rows whose paths start with its own
    Points,  // a list of points of contact, which only the whole state has
  };

  std::string path;  // dots make nested objects, and * stands for any name
  std::string unit;
  std::string meaning;
  Form form = Form::Number;
  std::vector<std::string> words;

  // Whether it describes the output with this path. An item of a list has its place as a last step.
  bool covers(std::string_view output) const;
};

using OutputRows = std::vector<OutputRow>;

// One number of the state. state(), watch() and CSV all read these. The items of a list follow each other in order.
struct Output {
  std::string path;
  Reader read;
  const OutputRow* row = nullptr;  // set by the assembly
};

// Where an element exchanges power with a shaft. The effort is the torque on that shaft, and the flow is its speed.
struct Port {
  std::string role;  // the setting that names the shaft
  int shaft;
  Reader effort;
};

}  // namespace wheelwork
