// How the weights of a layer are drawn before training.
#pragma once

#include "model/network.h"

namespace ansatz::model {

enum class Initialiser {
  glorot_normal,  // Glorot and Bengio (2010): the variance is 2 / (in + out)
  glorot_uniform,
  he_normal,  // He et al. (2015): 2 / in
  he_uniform,
  lecun_normal,  // LeCun et al. (1998): 1 / in
  lecun_uniform,
  zeros,
};
std::vector<core::Choice> choices_of(Initialiser);

// How many weights lead to one output of a layer, and how many from one of its inputs.
struct Fans {
  int in = 1;
  int out = 1;
};

// It has no shape yet.
Tensor starting_weight(const std::string& name, Initialiser initialiser, Fans fans);

}  // namespace ansatz::model
