// Vectors and groups of vectors, as the tile kernels use them. Like every -inl.h file it is
// included once per instruction set, which is why its guard toggles.
#if defined(ANSATZ_KERNELS_UNROLL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ANSATZ_KERNELS_UNROLL_INL_H
#undef ANSATZ_KERNELS_UNROLL_INL_H
#else
#define ANSATZ_KERNELS_UNROLL_INL_H
#endif

#include <hwy/highway.h>

#include "kernels/tile.h"

// A loop that must be unrolled, because it indexes an array that has to live in registers.
#define ANSATZ_UNROLLED(index, count) \
  _Pragma("GCC unroll 32") for (std::size_t index = 0; (index) < (count); ++(index))

HWY_BEFORE_NAMESPACE();
namespace ansatz::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using Tag = hn::ScalableTag<T>;
template <class T>
using Vector = hn::Vec<Tag<T>>;
template <class T>
constexpr std::size_t lanes = hn::MaxLanes(Tag<T>());

constexpr bool many_registers = HWY_ARCH_ARM_A64 || lanes<float> == 16;

// Keeps a loaded vector in a register. GCC would otherwise fold the load into each multiplication
// that uses it, and the loop would wait for memory instead of arithmetic.
template <class T>
HWY_INLINE Vector<T> load_once(const T* from) {
  auto vector = hn::Load(Tag<T>(), from);
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
  asm("" : "+v"(vector.raw));
#endif
  return vector;
}

// The vectors of one group of points. Working on all at once spreads the cost of each loop over
// channels and terms, whose counts are known only at run time.
template <class T, std::size_t Count = group_vectors>
struct Group {
  static constexpr std::size_t size = Count * lanes<T>;
  Vector<T> vectors[Count];

  static HWY_INLINE Group load(const T* from) {
    Group group;
    ANSATZ_UNROLLED(v, Count) {
      group.vectors[v] = hn::Load(Tag<T>(), from + v * lanes<T>);
    }
    return group;
  }

  static HWY_INLINE Group all(double value) {
    Group group;
    ANSATZ_UNROLLED(v, Count) {
      group.vectors[v] = hn::Set(Tag<T>(), static_cast<T>(value));
    }
    return group;
  }

  HWY_INLINE void store(T* to) const {
    ANSATZ_UNROLLED(v, Count) {
      hn::StoreU(vectors[v], Tag<T>(), to + v * lanes<T>);
    }
  }

  HWY_INLINE Group operator*(const Group& other) const {
    Group group;
    ANSATZ_UNROLLED(v, Count) {
      group.vectors[v] = vectors[v] * other.vectors[v];
    }
    return group;
  }

  HWY_INLINE Group& add_product(const Group& a, const Group& b) {
    ANSATZ_UNROLLED(v, Count) {
      vectors[v] = hn::MulAdd(a.vectors[v], b.vectors[v], vectors[v]);
    }
    return *this;
  }
};

// Of a kernel's two versions, the one for whole groups or else the one for single vectors.
template <class T, auto Whole, auto Single, class... Arguments>
void by_groups(const TileShape& shape, Arguments... arguments) {
  (shape.points % Group<T>::size == 0 ? Whole : Single)(shape, arguments...);
}

}  // namespace ansatz::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
