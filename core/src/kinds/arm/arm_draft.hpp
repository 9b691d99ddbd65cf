#pragma once

#include <functional>
#include <string>
#include <vector>

#include "arm/mechanism.hpp"
#include "arm/rotor.hpp"
#include "kinds/kinds.hpp"

namespace wheelwork {

// Arms, motors, parts and loads name each other's frames in any order, so each is first only read. When all are, they
// become one Mechanism.
struct ArmDraft {
  ArmsSpec spec;
  // Paths of settings that name a frame, with that name.
  std::vector<std::pair<std::string, std::string>> mounts;
  // In a run for a gradient: the paths of all numbers that were read.
  std::vector<std::string> numbers;
  // Each gives one element its outputs and its commands.
  std::vector<std::function<void(Mechanism&)>> finishers;
  std::map<std::string, RotorFigures> rotors;  // by motor; known to the finishers
};

ArmDraft& armDraft(Assembly& assembly);

// Whether the gradient is taken by the number at this path.
bool offerForGradient(Assembly& assembly, const std::string& path);

// The name of a frame, which is checked once all are known.
std::string readMount(const Fields& fields, const char* name, Assembly& assembly);

// Adds outputs that are read from a mechanism's readout.
class ArmOutputs {
 public:
  using Place = std::function<const double*(const ArmReadout&)>;

  // The part's signals act on the mechanism alone, and on no shaft.
  ArmOutputs(Part& part, Mechanism& mechanism) : part_(part), mechanism_(mechanism) { part.loaded.emplace(); }

  void number(const std::string& path, const Place& place) const;
  // Of numbers that lie in a row.
  void list(const std::string& path, int size, const Place& first) const;
  void ofJoint(const std::string& path, int body, double ArmReadout::Joint::* field) const;
  void pose(const std::string& prefix, const std::string& frame) const;
  // `frame_poses` and `frame_angular_velocities`, by the names after the element's own.
  void frames(const std::vector<std::string>& names) const;

 private:
  // Gives one whose outputs need no force.
  ArmOutputs kinematic() const;

  Part& part_;
  Mechanism& mechanism_;
  const ArmReadout& (Mechanism::*readout_)(Reading&) = &Mechanism::readout;
};

// The rows of an arm or a motor, followed by those of its frames and its energy.
OutputRows withFramesAndEnergy(OutputRows own);

}  // namespace wheelwork
