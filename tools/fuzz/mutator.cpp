// Changed bytes seldom leave JSON intact, so most mutations change one value of the parsed input.
#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <vector>

#include "wheelwork/document.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace wheelwork {
namespace {

void collect(Json& value, std::vector<Json*>& all) {
  all.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& child : value) collect(child, all);
}

std::string mutated(std::string text) {
  const std::size_t size = text.size();
  text.resize(size + 16);
  text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
  return text;
}

void mutate(Json& root, std::minstd_rand& random) {
  static const Json odd = Json::parse(R"([0, -1, 0.5, 1, 2, 7, 1e-300, 1e-29, 1e-9, 1e4, 3e9, 1e18, -1e18, 1e59, 1e308,
    null, true, "", "ground", "R", [], [0], [[0, 0]], {}, {"table": [[0, 0], [0, 1]]},
    {"sine": {"amplitude": 1, "frequency": 1}}])");
  std::vector<Json*> all;
  collect(root, all);
  Json& target = *all[random() % all.size()];
  const Json other = *all[random() % all.size()];
  const auto way = random() % 4;
  if (way == 0) {
    target = odd[random() % odd.size()];
  } else if (way == 1 && target.is_structured() && !target.empty()) {
    target.erase(std::next(target.begin(), static_cast<std::ptrdiff_t>(random() % target.size())));
  } else if (way == 1) {
    target = other;
  } else if (target.is_number()) {
    constexpr std::array kFactors{-1.0, 0.5, 0.9, 1.1, 2.0, 1e3, 1e-3, 1e9, 1e-9};
    target = target.get<double>() * kFactors[random() % kFactors.size()];
  } else if (target.is_string()) {
    target = mutated(target.get<std::string>());
  } else if (target.is_array() && !target.empty()) {
    target.push_back(Json(target[random() % target.size()]));
  } else if (target.is_object() && other.is_object()) {
    target.update(other);
  }
}

}  // namespace
}  // namespace wheelwork

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
  using wheelwork::Json;
  std::minstd_rand random(seed);
  if (random() % 4 == 0) return LLVMFuzzerMutate(data, size, most);
  Json root;
  try {
    root = wheelwork::parseDocument({reinterpret_cast<const char*>(data), size});
  } catch (const wheelwork::InputError&) {
    return LLVMFuzzerMutate(data, size, most);
  }
  wheelwork::mutate(root, random);
  const std::string text = root.dump(-1, ' ', false, Json::error_handler_t::replace);
  if (text.size() > most) return LLVMFuzzerMutate(data, size, most);
  std::ranges::copy(text, data);
  return text.size();
}
