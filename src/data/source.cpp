#include "data/source.h"

namespace ansatz::data {

const core::Family& SourceKind::family() {
  static const core::Family all;
  return all;
}

}  // namespace ansatz::data
