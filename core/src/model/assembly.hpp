#pragma once

#include <any>
#include <deque>
#include <map>
#include <typeindex>

#include "model/expansion.hpp"
#include "model/part.hpp"
#include "solver/simulation.hpp"

namespace wheelwork {

class LiveParameters;

constexpr int kFormat = 1;
constexpr double kLatestTime = 1e9;

const Settings& documentSettings();

// A document's elements, built: the system to simulate, and the parts through which it is read and commanded.
class Assembly {
 public:
  using Models = std::map<std::string, std::shared_ptr<GearboxModel>>;

  // The document must outlive this.
  Assembly(const Json& document, Models models, std::string wrt = {});

  // Refuses a name that is taken.
  Part& addPart(const std::string& name, const Kind& kind);
  const Part& part(const std::string& name, const std::string& path) const;
  // Null if there is none of that name.
  const Part* findPart(const std::string& name) const;
  // The document as the kinds read it: with its assemblies laid out, and numbers in place of constant formulas.
  const Json& document() const { return expansion_.document(); }
  const std::deque<Part>& parts() const { return parts_; }
  // Of the element that a port on this coordinate is joined to.
  const std::string& shaftName(int coordinate) const { return shaftNames_.at(coordinate); }

  // The program's own model for that element, or null.
  std::shared_ptr<GearboxModel> modelFor(const std::string& name) const;
  // For what needs to see all elements of the present stage, before any of the next is built.
  void whenStageEnds(std::function<void()> finish) { stageFinishers_.push_back(std::move(finish)); }
  // For what needs to see all elements.
  void whenBuilt(std::function<void()> finish) { finishers_.push_back(std::move(finish)); }

  // For what needs their formulas too.
  void whenLinked(std::function<void()> finish) { linkedFinishers_.push_back(std::move(finish)); }

  // What the elements of some kinds keep in common. There is one of each type, made when it is first asked for.
  template <class Shared>
  Shared& shared() {
    return std::any_cast<Shared&>(shared_.try_emplace(typeid(Shared), std::in_place_type<Shared>).first->second);
  }
  // Null if no element has asked for it.
  template <class Shared>
  const Shared* findShared() const {
    const auto found = shared_.find(typeid(Shared));
    return found == shared_.end() ? nullptr : std::any_cast<Shared>(&found->second);
  }

  System system;
  Scope scope;
  double gravity = 0;
  Simulation::Settings settings;
  // If not empty, the full path of a setting. The outputs are then derivatives by it, in place of values.
  std::string gradientBy;
  // Null if the document has none that are live.
  LiveParameters* liveParameters = nullptr;

 private:
  void buildElements();
  void finishParts();

  Expansion expansion_;
  Models models_;
  std::deque<Part> parts_;
  std::map<std::string, const Part*> byName_;
  std::map<int, std::string> shaftNames_;
  std::map<std::type_index, std::any> shared_;
  std::vector<std::function<void()>> stageFinishers_;
  std::vector<std::function<void()>> finishers_;
  std::vector<std::function<void()>> linkedFinishers_;
  // The declared element that is being built.
  std::string building_;
  const Kind* buildingKind_ = nullptr;
};

// Refuses what cannot name an element or a node.
void checkName(const std::string& name, const std::string& path);

}  // namespace wheelwork
