#include "gearbox/coupling.hpp"

#include "math/text/wording.hpp"
#include "solver/simulation.hpp"

namespace wheelwork {
namespace {

constexpr double kWidestRatio = 1e6;

void check(const std::string& name, const GearRelation& relation) {
  const auto refuse = [&](const std::string& field, double value, const std::string& rule) {
    throw RunError(name + ": its model gave the " + field + " " + formatNumber(value) + ", which must be " + rule);
  };
  if (!(std::abs(relation.ratio) >= 1 / kWidestRatio && std::abs(relation.ratio) <= kWidestRatio)) {
    refuse("ratio", relation.ratio, "from 1e-6 to 1e6 in size");
  }
  if (!(relation.capacity >= 0)) refuse("capacity", relation.capacity, "0 or more");
  if (!(relation.efficiency >= 1e-6 && relation.efficiency <= 1))
    refuse("efficiency", relation.efficiency, "above 0 and at most 1");
}

}  // namespace

GearboxCoupling::GearboxCoupling(System& system, std::string name, int input, int output,
                                 std::unique_ptr<ShiftModel> model, const GearRelation& start)
    : Element(std::move(name)), input_(input), output_(output), model_(std::move(model)) {
  clutch_.name = loss_.name = this->name();
  clutch_.account = loss_.account = system.addLoss(this->name());
  loss_.law = Constraint::Law::Loss;
  loss_.jacobian = {{input, 1}};
  loss_.parent = &clutch_;
  relate(start);
  system.addConstraint(clutch_);
  system.addConstraint(loss_);
  system.addSlowModel(*this);
  if (start.capacity == GearRelation::kDogs) system.startRelations.push_back({this->name(), clutch_.jacobian});
}

void GearboxCoupling::relate(const GearRelation& relation) {
  const bool dogs = relation.capacity == GearRelation::kDogs;
  const auto law = dogs ? Constraint::Law::Rigid : Constraint::Law::Friction;
  if (relation.ratio != relation_.ratio || law != clutch_.law) clutch_.reopen();
  relation_ = relation;
  clutch_.law = law;
  clutch_.jacobian = {{input_, 1}, {output_, -relation.ratio}};
  clutch_.capacity = dogs ? 0 : relation.capacity / std::abs(relation.ratio);
  setLoss();
}

void GearboxCoupling::scaleEfficiency(double driving, double overrun) {
  drivingScale_ = driving;
  overrunScale_ = overrun;
  setLoss();
}

void GearboxCoupling::setLoss() {
  loss_.efficiency = relation_.efficiency * drivingScale_;
  loss_.backEfficiency = relation_.efficiency * overrunScale_;
  loss_.enabled = loss_.efficiency < 1 || loss_.backEfficiency < 1;
}

CouplingState GearboxCoupling::read(Reading& reading) const {
  const Instant& at = reading.at();
  return {.time = at.time,
          .inputSpeed = at.speed(input_),
          .outputSpeed = at.speed(output_),
          .torque = outputTorque(reading),
          .slip = relation_.capacity == 0 || clutch_.locked ? 0 : clutch_.speed(at) / relation_.ratio,
          .locked = clutch_.locked,
          .lost = lost(reading)};
}

void GearboxCoupling::pre(double slice, Simulation& simulation) {
  const GearRelation relation = model_->pre(slice, read(simulation.reading()), simulation.events());
  if (relation == relation_) return;
  check(name(), relation);
  simulation.change([&] { relate(relation); });
}

void GearboxCoupling::post(double slice, Simulation& simulation) { model_->post(slice, read(simulation.reading())); }

void GearboxCoupling::persist(const Archive& archive) {
  GearRelation relation = relation_;
  bool dogs = relation.capacity == GearRelation::kDogs;
  if (dogs) relation.capacity = 0;
  archive.number("ratio", relation.ratio, -kWidestRatio, kWidestRatio);
  if (relation.ratio == 0) Archive::refuse("ratio");
  archive.flag("dogs", dogs);
  archive.number("capacity", relation.capacity, 0, GearRelation::kDogs);
  archive.number("efficiency", relation.efficiency, 1e-6, 1);
  if (dogs) relation.capacity = GearRelation::kDogs;
  if (relation != relation_) relate(relation);
  model_->persist(archive);
}

}  // namespace wheelwork
