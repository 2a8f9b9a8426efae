// Keeps what has been read from files, and the faults found in them, while they are unchanged.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace ansatz::data {

// The path, with what changes when the file is written or replaced.
std::string file_stamp(const std::filesystem::path& path);

struct CachedValue {
  std::shared_ptr<const void> value;
  std::size_t bytes = 0;
};

// Any thread may call it; one reads at a time. What nobody holds goes, oldest first, when its room
// is needed.
std::shared_ptr<const void> cached_value(const std::string& key,
                                         const std::function<CachedValue()>& read);

// The key holds the stamps of the files, and tells this type from others. T has bytes().
template <class T>
std::shared_ptr<const T> cached(const std::string& key, const std::function<T()>& read) {
  return std::static_pointer_cast<const T>(cached_value(key, [&] {
    const auto value = std::make_shared<const T>(read());
    return CachedValue{value, value->bytes()};
  }));
}

}  // namespace ansatz::data
