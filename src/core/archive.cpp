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
  require_size(name, values.size(), expected);
}

void Archive::sync_or_empty(const std::string& name, std::vector<double>& values,
                            std::size_t size) {
  sync_resizing(name, values);
  if (!values.empty()) {
    require_size(name, values.size(), size);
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

void Archive::require(bool sound, const std::string& name, double value) const {
  if (restoring() && !sound) {
    throw InputError(core::tr("the checkpoint's \"%1\" cannot be %2").with(prefix_ + name, value));
  }
}

void Archive::require_count(const std::string& name, double value, int bits) const {
  require(value >= 0 && value < std::ldexp(1, bits) && value == std::trunc(value), name, value);
}

void Archive::require_size(const std::string& name, std::size_t size, std::size_t expected) const {
  if (size != expected) {
    throw InputError(core::tr("the checkpoint's \"%1\" has %2 values, but this run needs %3")
                         .with(prefix_ + name, size, expected));
  }
}

}  // namespace ansatz::core
