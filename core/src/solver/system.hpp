#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "solver/constraints/constraint.hpp"
#include "solver/constraints/contact.hpp"
#include "solver/constraints/gearing.hpp"
#include "solver/constraints/joint.hpp"
#include "solver/element.hpp"
#include "solver/piecewise_function.hpp"
#include "solver/signal_graph.hpp"
#include "solver/time_steps/steppable_contact.hpp"

namespace wheelwork {

class Scheduler;

// What belongs to the whole machine goes by the one name that no element can have.
constexpr const char* kWholeMachine = "ground";

// An integrated number other than a coordinate. Those that are Input or Lost make up the energy ledger.
struct Variable {
  enum class Role { State, Input, Lost };

  std::string element;
  std::string name;
  Role role = Role::State;
  double start = 0;
};

// A relation among the speeds at the start only. A loose one gives way to speeds that are given.
struct StartRelation {
  std::string name;
  Terms relation;
  bool loose = false;
};

// A speed at the start that is given for a combination of coordinates, such as that of a point off a body's centre.
struct GivenSpeed {
  std::string name;
  const char* setting = "speed";
  Terms combination;
  double value = 0;
};

// A relation among speeds that an elastic element keeps once it has stopped vibrating.
struct ElasticRelation {
  std::string name;
  Terms relation;
};

// A value that is read from a signal once in each period, and held between.
struct HeldValue {
  std::string element;
  double* value = nullptr;
  const PiecewiseFunction* input = nullptr;
  double period = 0;
};

// Something that gives commands at the instant at which a condition turns true.
class Trigger {
 public:
  virtual ~Trigger() = default;
  virtual const std::string& elementName() const = 0;
  // Says whether the condition has turned true since the last call.
  virtual bool poll(const Instant& at) = 0;
  // It makes its changes through Simulation::changeWithinTrigger.
  virtual void fire(Simulation& simulation) = 0;
};

// What a machine is made of. Elements enter themselves here as they are constructed.
struct System {
  std::vector<Coordinate> coordinates;
  std::vector<Gear> gears;
  std::vector<StartRelation> startRelations;
  std::vector<GivenSpeed> givenSpeeds;
  std::vector<ElasticRelation> elasticRelations;
  std::vector<Variable> variables;
  std::vector<std::unique_ptr<Element>> elements;
  std::vector<Element*> statefulElements;
  std::vector<Constraint*> constraints;
  std::vector<Contact*> contacts;
  std::vector<Joint*> joints;
  // This counts the freedoms that elements keep among their variables, as an arm does.
  int ownFreedoms = 0;
  // Guards depend on these angles through sines and cosines, so their speeds limit a step's length.
  std::vector<int> guardedAngles;
  std::vector<PiecewiseFunction*> signals;
  std::vector<std::string> signalOwners;  // by signal: its element
  std::vector<Element*> loads;
  std::vector<Element*> slowModels;
  std::vector<Trigger*> triggers;
  std::vector<HeldValue> heldValues;
  SignalGraph* signalGraph = nullptr;
  std::vector<SteppedTime*> steppedTimes;
  // If there is a scheduler, it changes the contacts and the guarded angles as bodies come near and part.
  Scheduler* scheduler = nullptr;
  std::vector<Terms> possibleContacts;  // each lists coordinates that it may come to couple
  std::vector<int> absentDofs;          // it steps these apart for now
  // The stored energy at time 0, less what the start itself has booked. The simulation sets it.
  std::optional<double> storedAtStart;

  template <class T, class... Arguments>
  T& add(Arguments&&... arguments) {
    auto element = std::make_unique<T>(*this, std::forward<Arguments>(arguments)...);
    T& added = *element;
    signalOwners.resize(signals.size(), added.name());
    if constexpr (!Stateless<T>) statefulElements.push_back(&added);
    elements.push_back(std::move(element));
    return added;
  }

  double startOf(int coordinate) const { return coordinate == kGround ? 0 : coordinates[coordinate].start; }

  int addCoordinate(Coordinate coordinate) { return append(coordinates, std::move(coordinate)); }
  int addGear(Gear gear) { return append(gears, std::move(gear)); }
  int addVariable(Variable variable) { return append(variables, std::move(variable)); }
  int addWork(const std::string& element) { return addVariable({element, "work", Variable::Role::Input}); }
  int addLoss(const std::string& element) { return addVariable({element, "lost", Variable::Role::Lost}); }
  void addConstraint(Constraint& constraint) { constraints.push_back(&constraint); }
  void addContact(Contact& contact) { contacts.push_back(&contact); }
  void addJoint(Joint& joint) { joints.push_back(&joint); }
  void addGuardedAngle(int coordinate) { guardedAngles.push_back(coordinate); }
  void addSignal(PiecewiseFunction& signal) { signals.push_back(&signal); }
  void addLoad(Element& element) { loads.push_back(&element); }
  void addSlowModel(Element& element) { slowModels.push_back(&element); }

 private:
  template <class T>
  static int append(std::vector<T>& list, T item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
  }
};

}  // namespace wheelwork
