#pragma once

#include "ui/state/controller.h"

// One page of the lab for each experiment.
namespace workset {

class ExperimentPage;

ExperimentPage* makeComparePage(Controller& controller);
ExperimentPage* makeWhatIfPage(Controller& controller);
ExperimentPage* makeSweepPage(Controller& controller);
ExperimentPage* makeFleetPage(Controller& controller);
ExperimentPage* makeStalenessPage(Controller& controller);
ExperimentPage* makeBenchPage(Controller& controller);
ExperimentPage* makeRecallPage(Controller& controller);

} // namespace workset
