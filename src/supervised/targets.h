// What a network on data must give: each target's place among the outputs, and its loss.
#pragma once

#include "data/encoding.h"
#include "data/source.h"
#include "model/network.h"

namespace ansatz::supervised {

struct Target {
  std::string name;
  data::Loss loss;
  std::size_t classes = 0;  // 0 for numbers
  // Its outputs. Two classes under a binary loss have one, which speaks for the second.
  std::size_t first_output = 0;
  std::size_t width = 1;
  std::size_t first_value = 0;  // in a row of targets
  bool probabilities = false;   // the outputs are, and not scores
  // By output, of numbers. The loss is measured on (value - mean) / deviation.
  std::vector<double> mean;
  std::vector<double> deviation;
};

// The one that the source states for it, or else the usual one.
data::Loss loss_for(const data::SourceKind& source, const data::Variable& target);

// Lists each target in the source's `losses`.
void spell_out_losses(data::SourceKind& source, const data::Encoding& encoding);

// Reports, below "problem", the losses that name no target or do not suit theirs.
void check_losses(const data::SourceKind& source, const data::Encoding& encoding,
                  core::Diagnostics& diagnostics);

model::Signature signature_of(const data::SourceKind& source, const data::Encoding& encoding);

// The network was lowered with that signature.
std::vector<Target> targets_of(const data::SourceKind& source, const data::Encoding& encoding,
                               const model::Network& network);

// Reports, at "model", the outputs that do not suit their loss.
void check_outputs(std::span<const Target> targets, core::Diagnostics& diagnostics);

}  // namespace ansatz::supervised
