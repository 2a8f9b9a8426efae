#include "core/archive.h"

#include <cmath>

#include "core/diagnostic.h"

namespace ansatz::core {

Archive Archive::section(const std::string& name) const {
  Archive inner = *this;
  inner.prefix_ += name + ".";
  return inner;
}

void Archive::sync(const std::string& name, std::vector<double>& values) {
  const std::size_t expected = values.size();
  sync_resizing(name, values);
  if (values.size() != expected) {
    throw InputError(core::tr("the checkpoint's \"%1\" has %2 values, but this run needs %3")
                         .with(prefix_ + name, values.size(), expected));
  }
}

void Archive::require_whole(const std::string& name, double value, bool has_sign, int bits) const {
  const double end = std::ldexp(1, bits);
  const bool fits = value >= (has_sign ? -end : 0) && value < end && value == std::trunc(value);
  if (!fits) {
    throw InputError(core::tr("the checkpoint's \"%1\" cannot be %2").with(prefix_ + name, value));
  }
}

void Archive::sync_resizing(const std::string& name, std::vector<double>& values) {
  if (!restoring()) {
    (*arrays_)[prefix_ + name] = values;
    return;
  }
  const auto found = arrays_->find(prefix_ + name);
  if (found == arrays_->end()) {
    throw InputError(core::tr("the checkpoint has no \"%1\"").with(prefix_ + name));
  }
  values = found->second;
}

}  // namespace ansatz::core
