// Working memory for hot loops. Unlike std::vector, it never clears what it hands out, and once it
// is large it grows by an eighth, so that memory stays close to the need.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <memory>
#include <span>
#include <type_traits>

#if defined(_MSC_VER)
#define HITSPARK_NOINLINE __declspec(noinline)
#else
#define HITSPARK_NOINLINE __attribute__((noinline))
#endif

namespace hitspark::model {

/// Asks for memory that is about to be used.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
  __builtin_prefetch(address);
#endif
}

template <typename T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() {
    if (data_ != nullptr) std::allocator<T>().deallocate(data_, capacity_);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  [[nodiscard]] const T* begin() const { return data_; }
  [[nodiscard]] const T* end() const { return data_ + size_; }
  [[nodiscard]] std::span<const T> view() const { return {data_, size_}; }

  T& operator[](std::size_t index) {
    assert(index < size_);
    return data_[index];
  }
  const T& operator[](std::size_t index) const {
    assert(index < size_);
    return data_[index];
  }

  void clear() { size_ = 0; }

  /// New items hold anything. Returns the first item.
  T* resize(std::size_t size) {
    if (size > capacity_) grow(size);
    size_ = size;
    return data_;
  }

  /// Returns the end, with room after it for `count` items. Write them, then call `end_at`.
  T* room_for(std::size_t count) {
    if (count > capacity_ - size_) grow(size_ + count);
    return end();
  }

  void end_at(const T* new_end) {
    size_ = static_cast<std::size_t>(new_end - data_);
    assert(size_ <= capacity_);
  }

  T& push_back(const T& item) {
    T* slot = room_for(1);
    ++size_;
    return *slot = item;
  }

  template <typename Predicate>
  void erase_if(Predicate unwanted) {
    end_at(std::remove_if(begin(), end(), unwanted));
  }

 private:
  // Kept out of line, so that it does not crowd the loops that may call it.
  HITSPARK_NOINLINE void grow(std::size_t needed) {
    constexpr std::size_t small = 128 * 1024 / sizeof(T);
    const std::size_t capacity =
        needed <= small ? 2 * needed : std::max(needed, capacity_ + capacity_ / 8);
    T* grown = std::allocator<T>().allocate(capacity);
    if (data_ != nullptr) {
      std::memcpy(static_cast<void*>(grown), data_, size_ * sizeof(T));
      std::allocator<T>().deallocate(data_, capacity_);
    }
    data_ = grown;
    capacity_ = capacity;
  }

  T* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace hitspark::model
