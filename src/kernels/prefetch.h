// The processor's own prefetching stops at the end of each page. This carries a stream across.
#pragma once

#include <cstddef>

namespace ansatz::kernels {

// Asks for what a forward sweep will reach soon, which need not exist.
template <class T>
[[gnu::always_inline]] inline void fetch_ahead(const T* place) {
  constexpr std::size_t bytes = 2048;
  __builtin_prefetch(place + bytes / sizeof(T));
}

}  // namespace ansatz::kernels
