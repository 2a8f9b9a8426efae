#include "model/describe.h"

namespace ansatz::model {

core::Family composition_types() {
  return {};
}

}  // namespace ansatz::model
