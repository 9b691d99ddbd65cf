#pragma once

#include <cmath>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "wheelwork/error.hpp"

namespace wheelwork {

// Visits named numbers of a state. One list of fields then serves for saving, loading and hashing.
class Archive {
 public:
  using Visitor = std::function<void(std::string_view name, double& value)>;

  explicit Archive(Visitor visitor) : visitor_(std::move(visitor)) {}
  // Appends the numbers to `saved`. Every event saves some, so this calls no visitor and checks no range.
  explicit Archive(std::vector<double>& saved) : saved_(&saved) {}

  void number(std::string_view name, double& value) const {
    if (saved_ != nullptr) return saved_->push_back(value);
    visitor_(name, value);
  }

  void number(std::string_view name, double& value, double least, double most) const {
    if (saved_ != nullptr) return saved_->push_back(value);
    double visited = value;
    visitor_(name, visited);
    if (!(visited >= least && visited <= most)) refuse(name);
    value = visited;
  }

  // A count, an index, a flag or an enumerator.
  template <class T>
  void whole(std::string_view name, T& value, T least, T most) const {
    const auto widen = [](T narrow) { return static_cast<double>(static_cast<long long>(narrow)); };
    double visited = widen(value);
    if (saved_ != nullptr) return saved_->push_back(visited);
    number(name, visited, widen(least), widen(most));
    if (visited != std::floor(visited)) refuse(name);
    value = static_cast<T>(static_cast<long long>(visited));
  }

  // Hashing counts as loading, since its visitor is free to change the numbers.
  bool isLoading() const { return saved_ == nullptr; }

  // Visits a list's length, and gives the list that length.
  template <class Item>
  void count(std::string_view name, std::vector<Item>& list) const {
    int size = static_cast<int>(list.size());
    whole(name, size, 0, 1 << 22);
    list.resize(size);
  }

  void flag(std::string_view name, bool& value) const { whole(name, value, false, true); }

  [[noreturn]] static void refuse(std::string_view name) {
    throw InputError("snapshot: the value of \"" + std::string(name) + "\" is out of range");
  }

 private:
  Visitor visitor_;
  std::vector<double>* saved_ = nullptr;
};

}  // namespace wheelwork
