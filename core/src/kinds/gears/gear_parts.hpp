#pragma once

#include "kinds/kinds.hpp"
#include "shafts/mesh.hpp"

namespace wheelwork {

constexpr Range kMeshTeeth{1, 1e6};

// Each gives a gear that exists already its part. The transaxle uses them for those that it creates.
Part& addMeshPart(Assembly& assembly, const Mesh& mesh, int a, int b, int housing);
// `shafts` are in the order of the kind's ports.
void addEpicyclicPart(Assembly& assembly, int gear, const Kind& kind, const std::vector<int>& shafts);
Reader meshLossReader(const Mesh& mesh);

}  // namespace wheelwork
