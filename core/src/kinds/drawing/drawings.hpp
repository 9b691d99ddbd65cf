#pragma once

#include "model/kind.hpp"

// How each kind adds itself to an assembled model. These are apart from the kinds' own files so that a page which only
// runs a machine need not load them.
namespace wheelwork {

using Assembler = void(const ReportedElement&, Blueprint&);

Assembler assembleShaft, assembleMotor, assembleEngine, assembleDrag, assembleStop, assembleBrake, assembleClutch,
    assembleSpring, assembleFreewheel, assembleConverter, assembleCardan;
Assembler assembleMesh, assembleGearPair, assembleBelt, assemblePlanetary, assembleDifferential, assembleGearbox,
    assembleTransaxle;
Assembler assembleMass, assembleRack, assembleTyre;
Assembler assemblePendulum, assembleWeight, assembleEscapement;
Assembler assembleBody, assemblePin, assembleSlider, assembleRod, assembleCoil, assembleContact;
Assembler assembleArm;

}  // namespace wheelwork
