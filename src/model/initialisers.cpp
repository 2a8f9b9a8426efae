#include "model/initialisers.h"

#include <cmath>

namespace ansatz::model {

std::vector<core::Choice> choices_of(Initialiser) {
  return {{"glorot_normal", core::tr("Glorot normal")},
          {"glorot_uniform", core::tr("Glorot uniform")},
          {"he_normal", core::tr("He normal")},
          {"he_uniform", core::tr("He uniform")},
          {"lecun_normal", core::tr("LeCun normal")},
          {"lecun_uniform", core::tr("LeCun uniform")},
          {"zeros", core::tr("Zeros")}};
}

Tensor starting_weight(const std::string& name, Initialiser initialiser, Fans fans) {
  const auto drawn = [&name](Fill fill, double variance) {
    return Tensor{.name = name, .fill = fill, .deviation = std::sqrt(variance)};
  };
  const double in = fans.in;
  switch (initialiser) {
    case Initialiser::glorot_normal:
      return drawn(Fill::normal, 2 / (in + fans.out));
    case Initialiser::glorot_uniform:
      return drawn(Fill::uniform, 2 / (in + fans.out));
    case Initialiser::he_normal:
      return drawn(Fill::normal, 2 / in);
    case Initialiser::he_uniform:
      return drawn(Fill::uniform, 2 / in);
    case Initialiser::lecun_normal:
      return drawn(Fill::normal, 1 / in);
    case Initialiser::lecun_uniform:
      return drawn(Fill::uniform, 1 / in);
    case Initialiser::zeros:
      break;
  }
  return {.name = name};
}

}  // namespace ansatz::model
