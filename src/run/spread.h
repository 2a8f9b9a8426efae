// The ranges and histograms of the values that a batch left in the engine.
#pragma once

#include "engine/batch.h"
#include "run/recording.h"

namespace ansatz::run {

core::Named<NodeRecording> record_taps(const model::Network& network,
                                       std::span<const model::Tap> taps,
                                       const engine::BatchRunner& runner);

}  // namespace ansatz::run
