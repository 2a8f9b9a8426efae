// What analog hardware does to a signal or to a layer's weights.
#pragma once

namespace ansatz::model {

struct Transform {
  enum class Kind {
    round,             // to the nearest multiple of 1 / precision, ties to even
    stochastic_round,  // to one of its two neighbours, so that the mean is right
    clamp,             // to [min, max]
    // x / max(‖x‖, 1e-12) in the norm of `order`, where 0 stands for the largest magnitude. It is
    // taken over a sample's features, or over a whole tensor of weights.
    normalise,
    gaussian_noise,   // adds noise of the standard deviation `magnitude`
    laplacian_noise,  // adds noise with a density in proportion to exp(-|n| / magnitude)
    uniform_noise,    // adds noise within ± magnitude
    poisson_noise,    // sign(x) * Poisson(|x| / magnitude) * magnitude
  };

  Kind kind = Kind::round;
  double precision = 1;
  double min = -1;
  double max = 1;
  double order = 2;
  double magnitude = 0;
};

}  // namespace ansatz::model
