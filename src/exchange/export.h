// A trained network, written for other programs.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/value.h"
#include "model/network.h"

namespace ansatz::exchange {

struct Trained {
  std::string title;
  model::Network network;
  model::Weights weights;
  core::Named<double> unknowns;
  bool single = false;  // trained in float32
};

struct Format {
  std::string name;       // "safetensors"
  std::string extension;  // "safetensors"
  core::Text label;
  // Atomic. Throws Error.
  void (*write)(const Trained& trained, const std::filesystem::path& path) = nullptr;
};

const std::vector<Format>& formats();

}  // namespace ansatz::exchange
