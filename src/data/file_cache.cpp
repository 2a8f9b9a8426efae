// One list of entries, the most recently used first.
#include "data/file_cache.h"

#include <algorithm>
#include <exception>
#include <list>
#include <mutex>

#include "core/diagnostic.h"
#include "platform/files.h"

namespace ansatz::data {
namespace {

// Of the entries that only the cache holds.
constexpr std::size_t most_idle_bytes = std::size_t{128} << 20;
constexpr std::size_t most_idle_entries = 64;

struct CacheEntry {
  std::string key;
  CachedValue cached;
  std::exception_ptr fault;
};

void drop_idle(std::list<CacheEntry>& entries) {
  std::size_t bytes = 0;
  std::size_t count = 0;
  entries.remove_if([&](const CacheEntry& entry) {
    if (entry.cached.value.use_count() > 1) {
      return false;
    }
    const bool stays =
        ++count <= most_idle_entries && bytes + entry.cached.bytes <= most_idle_bytes;
    bytes += stays ? entry.cached.bytes : 0;
    return !stays;
  });
}

}  // namespace

std::string file_stamp(const std::filesystem::path& path) {
  return path.string() + '\n' + platform::version_of(path) + '\n';
}

std::shared_ptr<const void> cached_value(const std::string& key,
                                         const std::function<CachedValue()>& read) {
  static std::mutex mutex;
  static std::list<CacheEntry> entries;
  const std::lock_guard lock(mutex);
  if (const auto found = std::ranges::find(entries, key, &CacheEntry::key);
      found != entries.end()) {
    entries.splice(entries.begin(), entries, found);
  } else {
    drop_idle(entries);
    CacheEntry entry{.key = key};
    try {
      entry.cached = read();
    } catch (const core::InputError&) {
      entry.fault = std::current_exception();
    }
    entries.push_front(std::move(entry));
  }
  if (entries.front().fault) {
    std::rethrow_exception(entries.front().fault);
  }
  return entries.front().cached.value;
}

}  // namespace ansatz::data
