// The words and digits of a progress bar, laid out as tqdm's. Numbers are padded, so that in a
// font of fixed pitch nothing shifts as they change.
#pragma once

#include <span>

#include "train/progress.h"

namespace ansatz::train {

// "Epoch 3", "Stage 2, epoch 3", "Sanity check", "Validation (inlet)", "Test", "Predict".
core::Text bar_label(const Bar& bar);

// "Stage 2 of 3, step 1200"; "Step 1200" for a run of one stage.
core::Text run_label(const RunBar& run, std::size_t stages);

// " 30%", rounded down; "  ?%" if unknown.
std::string percent_text(std::optional<double> fraction);

// " 30/100"; "30/?" if the total is unknown.
std::string count_text(const Pass& pass);

// "01:05", "2:01:05"; "--:--" if unknown.
std::string duration_text(std::optional<double> seconds);

// Elapsed and remaining: "00:03<00:07".
std::string times_text(double elapsed, std::optional<double> remaining);

// "12.50it/s", " 1250it/s", " 125kit/s", " 2.50s/it"; "    ?it/s" if unknown.
std::string rate_text(std::optional<double> rate);

// "1.250e-03" for a loss; "+3.18310e-03" for an unknown.
std::string metric_text(const Metric& metric);

// "loss=1.250e-03, nu=+3.18310e-03".
std::string metrics_text(std::span<const Metric> metrics);

// All that follows the bar itself: " 30/100 [00:03<00:07, 10.00it/s, loss=1.250e-03]".
std::string statistics_text(const Bar& bar);

}  // namespace ansatz::train
